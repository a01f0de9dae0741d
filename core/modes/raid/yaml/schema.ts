import * as z from 'zod';
import { creditsShape } from '../../../content/edition';
import { textField, wholeNumberField } from '../../../content/fields';
import { BOSS_HP } from '../roster';
import { LIMITS, VERBS } from '../scenario';

const name = textField(LIMITS.name);
const health = wholeNumberField(1, LIMITS.figure);
const figure = wholeNumberField(0, LIMITS.figure);
const power = wholeNumberField(-LIMITS.figure, LIMITS.figure).default(0);

const scriptLine = z.strictObject({
  name: name.describe('Who acts.'),
  verb: z.enum(VERBS),
  whom: name.default('target').describe('A name, "target", or for a boss\'s attack, "all".'),
});

export const raidFileSchema = z.strictObject({
  emberhall: z.literal('raid'),
  version: wholeNumberField(1, 1).default(1),
  title: textField(2 * LIMITS.name)
    .optional()
    .describe('Without it, the raid is named after its first boss.'),
  ...creditsShape,
  story: textField(LIMITS.story).optional().describe('Told before the battle.'),
  classes: z
    .array(z.strictObject({ name, hp: health, mana: figure.default(0), cap: figure }))
    .max(LIMITS.side)
    .default([])
    .describe('Classes beside Warrior, Priest and Rogue, or in their place.'),
  party: z
    .array(z.strictObject({ name, class: name, attack: power, defense: power, heal: power }))
    .min(1)
    .max(LIMITS.side)
    .describe('The members, in the order in which they act.'),
  bosses: z
    .array(
      z.strictObject({
        name,
        hp: health.default(BOSS_HP),
        attack: figure.default(0),
        defense: figure.default(0),
        heal: figure.default(0),
        mana: figure.default(0),
        multi_attack: figure.default(0).describe('What an attack on "all" deals to each member.'),
      }),
    )
    .min(1)
    .max(LIMITS.side),
  boss_script: z.array(scriptLine).max(LIMITS.script).describe('All of it runs in every turn.'),
  player_script: z
    .array(scriptLine)
    .max(LIMITS.script * LIMITS.side)
    .optional()
    .describe('Each member takes their own lines in order, one a turn.'),
});
export type RaidFile = z.infer<typeof raidFileSchema>;
