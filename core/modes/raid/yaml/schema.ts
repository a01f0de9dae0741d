import * as z from 'zod';
import { creditsShape } from '../../../content/edition';
import { textField, wholeNumberField } from '../../../content/fields';
import { backdropField, imageField } from '../../../content/pictures';
import { themeShape } from '../../../content/theme';
import { BOSS_HP } from '../classic/roster';
import { LIMITS, TURN_LIMIT, VERBS } from '../content/scenario';

const name = textField(LIMITS.name);
const health = wholeNumberField(1, LIMITS.figure);
const figure = wholeNumberField(0, LIMITS.figure);
const power = wholeNumberField(-LIMITS.figure, LIMITS.figure).default(0);

const scriptLine = z.strictObject({
  name: name.describe('Who acts.'),
  verb: z.enum(VERBS),
  whom: name.default('target').describe('A name, "target", or for a boss\'s attack, "all".'),
});

const turn = wholeNumberField(1, TURN_LIMIT);

const bossLine = scriptLine.extend({
  power: figure.optional().describe("In place of the boss's own attack, multi_attack or heal."),
  turn: turn.optional().describe('Only in this turn. The first is 1.'),
  from: turn.optional().describe('Only in this turn and later ones.'),
  until: turn.optional().describe('Only in this turn and earlier ones.'),
  every: turn.optional().describe('Only once in so many turns, beginning with "from".'),
  hp_below: health.optional().describe('Only while the boss has less health than this.'),
  hp_at_least: health.optional().describe('Only while the boss has this much health or more.'),
  hp_of: name.optional().describe("Whose health is meant, if not the acting boss's."),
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
    .array(
      z.strictObject({
        name,
        class: name,
        attack: power,
        defense: power,
        heal: power,
        hp: health.optional().describe("In place of the class's."),
        mana: figure.optional().describe("In place of the class's."),
        image: imageField,
      }),
    )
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
        image: imageField,
      }),
    )
    .min(1)
    .max(LIMITS.side),
  boss_script: z
    .array(bossLine)
    .max(LIMITS.script)
    .describe('Runs from top to bottom in every turn, but for lines whose conditions do not hold.'),
  player_script: z
    .array(scriptLine)
    .max(LIMITS.script * LIMITS.side)
    .optional()
    .describe('Each member takes their own lines in order, one a turn.'),
  par: z
    .strictObject({
      turns: turn,
      hp: wholeNumberField(0, LIMITS.side * LIMITS.figure).default(0),
      for: textField(8)
        .optional()
        .describe(
          'Marks the raid as it was when the par was found. After a change, the par lapses.',
        ),
    })
    .optional()
    .describe('A victory in so many turns earns silver, and with so much health left, gold.'),
  backdrop: backdropField,
  image: imageField,
  ...themeShape,
});
export type RaidFile = z.infer<typeof raidFileSchema>;
