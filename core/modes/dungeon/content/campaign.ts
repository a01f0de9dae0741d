import * as z from 'zod';
import { creditsShape } from '../../../content/edition';
import { flagField, idField, textField, wholeNumberField } from '../../../content/fields';
import { backdropField, imageField } from '../../../content/pictures';
import { themeShape } from '../../../content/theme';
import { ART, LIGHTS } from './art';
import { BENDS, deedSchema, triggerSchema } from './powers';
import { quirksSchema } from './quirks';

export const DIE = 6;
export const MAX_ROOMS = 500;

/** `either` is the even chance of an attack or a defense. */
const MONSTER_MOVES = [
  'either',
  'attack',
  'defend',
  'wait',
  'smash',
  'flurry',
  'drain',
  'curse',
  'steal',
  'grab',
  'jeer',
  'mend',
] as const;
export type MonsterMove = (typeof MONSTER_MOVES)[number];

const SIGNS = ['stairs', 'fight', 'elite', 'event', 'shop', 'rest', 'boss'] as const;
export type Sign = (typeof SIGNS)[number];

const name = textField(60);
const prose = textField(20_000);
const art = z.enum(ART).meta({ id: 'dungeonArt' }).optional();
const image = imageField;
const stat = wholeNumberField(0, 99);
const health = wholeNumberField(1, 999);
const amount = wholeNumberField(0, 9999);
const change = wholeNumberField(-9999, 9999);
const ids = z
  .union([idField(), z.array(idField()).max(12)])
  .transform((oneOrMore) => [oneOrMore].flat())
  .meta({ id: 'oneOrMoreIds' })
  .optional();

const gainsShape = { hp: stat.optional(), ap: stat.optional(), dp: stat.optional() };
const gainsSchema = z.strictObject(gainsShape);
export type Gains = z.infer<typeof gainsSchema>;

const figures = z.record(idField(), amount).optional();

const clauseSchema = z.strictObject({
  has: ids.describe('Items that the hero carries.'),
  lacks: ids.describe('Items that the hero does not carry.'),
  marked: ids.describe('Marks that are set.'),
  unmarked: ids.describe('Marks that are not set.'),
  gp: amount.optional().describe('At least this much gold.'),
  level: wholeNumberField(1, 99).optional().describe('At least this level.'),
  atLeast: figures.describe('The least of hp, gp, xp, level or any counter.'),
  below: figures.describe('What hp, gp, xp, level or any counter must be less than.'),
});
export type Clause = z.infer<typeof clauseSchema>;

const conditionSchema = clauseSchema
  .extend({
    any: z.array(clauseSchema).min(1).max(12).optional().describe('One of these must hold too.'),
  })
  .meta({ id: 'dungeonCondition' });
export type Condition = z.infer<typeof conditionSchema>;

const effectSchema = z.strictObject({
  say: prose.optional().describe('What the dungeon master says.'),
  take: ids.describe('Items that leave the pack.'),
  give: ids.describe('Items that go into the pack.'),
  find: idField().optional().describe('A pool, from which one item is given by chance.'),
  gp: change.optional().describe('Gold gained, or lost if negative.'),
  raise: gainsSchema.optional().describe('Stats raised for good.'),
  hp: change.optional().describe('Health restored, or lost if negative.'),
  xp: amount.optional().describe('Experience gained.'),
  mark: ids.describe('Marks to set, for conditions to test.'),
  unmark: ids.describe('Marks to clear.'),
  add: z.record(idField(), change).optional().describe('What to add to each counter.'),
  pick: idField().optional().describe('A pool, from which the hero picks one of three.'),
  goto: idField().optional().describe('The room that the hero goes to.'),
  end: idField().optional().describe('The ending that follows.'),
});
export type Effect = z.infer<typeof effectSchema>;

const plainEffect = effectSchema.meta({ id: 'dungeonEffect' });
const eventSchema = effectSchema.extend({
  roll: z
    .strictObject({ needs: wholeNumberField(2, DIE), pass: plainEffect, fail: plainEffect })
    .optional()
    .describe('A die is rolled, and passes on `needs` or more.'),
});
export type Event = z.infer<typeof eventSchema>;

const gatedEventSchema = eventSchema.extend({
  if: conditionSchema.optional(),
  once: flagField().optional().describe('It happens only the first time.'),
});
export type GatedEvent = z.infer<typeof gatedEventSchema>;

const choiceSchema = z.strictObject({
  label: textField(120),
  ...gatedEventSchema.shape,
  cost: amount.optional().describe('Gold that the hero must pay.'),
  locked: textField(200)
    .optional()
    .describe(
      'Shows the choice dimmed, with this reason, while its `if` fails. Without it the choice is hidden.',
    ),
  again: prose.optional().describe('With `once`: the choice stays, and later says only this.'),
});
export type Choice = z.infer<typeof choiceSchema>;

const coordinate = wholeNumberField(0, 99);
const roomSchema = z.strictObject({
  id: idField(),
  name: name.optional(),
  art,
  image,
  conversation: flagField().optional().describe('It is no place: the hero stays where they were.'),
  map: z.tuple([coordinate, coordinate]).optional().describe('Its column and row on the map.'),
  sign: z.enum(SIGNS).optional().describe('What a charted map shows here from the start.'),
  text: prose,
  again: prose.optional().describe('Said in place of `text` on later visits.'),
  events: z.array(gatedEventSchema).max(12).default([]).describe('What happens on entering.'),
  fight: z
    .strictObject({
      monster: idField(),
      win: plainEffect.default({}),
      flee: plainEffect.optional().describe('Lets the hero flee, and follows the parting blow.'),
      lose: plainEffect.optional().describe('Follows a defeat, in place of death.'),
    })
    .optional(),
  timer: z.strictObject({ seconds: wholeNumberField(2, 120), late: eventSchema }).optional(),
  choices: z.array(choiceSchema).max(12).default([]),
});
export type Room = z.infer<typeof roomSchema>;

const itemShape = { id: idField(), name, about: textField(200).optional(), art, image };
const itemSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...itemShape, kind: z.literal('key') }),
  z.strictObject({ ...itemShape, kind: z.literal('weapon'), ap: stat }),
  z.strictObject({ ...itemShape, kind: z.literal('armour'), dp: stat }),
  z.strictObject({ ...itemShape, kind: z.literal('potion'), hp: health }),
  z.strictObject({ ...itemShape, kind: z.literal('bomb'), damage: health }),
  z.strictObject({ ...itemShape, kind: z.literal('training'), ...gainsShape }),
  z.strictObject({
    ...itemShape,
    kind: z.literal('skill'),
    focus: wholeNumberField(1, 9).describe('The focus that it takes.'),
    does: deedSchema,
  }),
  z.strictObject({
    ...itemShape,
    kind: z.literal('relic'),
    bends: z.array(z.enum(BENDS)).max(4).optional().describe('The rules that it changes.'),
    triggers: z.array(triggerSchema).max(4).optional().describe('What it does, and when.'),
  }),
]);
export type Item = z.infer<typeof itemSchema>;

const poolSchema = z.strictObject({
  id: idField(),
  name: name.describe('What one of its items is called: "relic".'),
  text: prose.optional().describe('Said when three of them are laid out.'),
  items: z.array(idField()).min(1).max(200),
});
export type Pool = z.infer<typeof poolSchema>;

const pattern = z.array(z.enum(MONSTER_MOVES)).min(1).max(12);
const monsterSchema = z.strictObject({
  id: idField(),
  name,
  art,
  image,
  about: textField(200).optional().describe('A hint at how it fights.'),
  hp: health,
  ap: stat,
  dp: stat,
  gp: amount.default(0),
  xp: amount.default(0),
  pattern: pattern.default(['either']).describe('Its moves in order, round and round.'),
  tells: z
    .partialRecord(z.enum(MONSTER_MOVES), textField(200))
    .optional()
    .describe('How it gives each move away, the turn before.'),
  spikes: stat.optional().describe('Damage to a hero who attacks while it defends.'),
  fury: stat.optional().describe('Strength gained each time its pattern comes round.'),
  quirks: quirksSchema.optional().describe('The rules of battle that it bends.'),
  wounded: z
    .strictObject({ hp: health, say: prose.optional(), pattern })
    .optional()
    .describe('At this health or less it takes up another pattern, for good.'),
});
export type Monster = z.infer<typeof monsterSchema>;

const endingSchema = z.strictObject({
  id: idField(),
  title: name,
  outcome: z.enum(['won', 'lost', 'drawn']),
  text: prose.optional(),
  art,
  image,
  bonus: amount.optional().describe('Added to the score: 500 for a win, unless given.'),
});
export type Ending = z.infer<typeof endingSchema>;

const dungeonSchema = z.strictObject({
  name,
  light: z.enum(LIGHTS).default('amber'),
  backdrop: backdropField,
  image,
  charted: flagField().optional().describe('Its map, and what each choice does, are seen ahead.'),
  rooms: z.array(roomSchema).min(1).max(MAX_ROOMS),
});
export type Dungeon = z.infer<typeof dungeonSchema>;

export const campaignSchema = z.strictObject({
  emberhall: z.literal('dungeon'),
  version: wholeNumberField(1, 1).default(1),
  title: name,
  ...creditsShape,
  image: imageField,
  hero: z
    .strictObject({
      hp: health.default(12),
      ap: stat.default(2),
      dp: stat.default(2),
      gp: amount.default(0),
      wounds: amount.optional().describe('Health that is missing at the start.'),
      focus: wholeNumberField(1, 9).optional().describe('The most focus; defending earns it.'),
      dice: wholeNumberField(1, 3)
        .optional()
        .describe('Dice that are rolled before each round, and spent one to an action.'),
      pack: z.array(idField()).max(99).optional().describe('Items carried from the start.'),
      title: name.optional().describe('What the hero is: "Bailiff".'),
      art,
      image,
    })
    .prefault({}),
  levels: z
    .array(
      z.strictObject({
        xp: wholeNumberField(1, 99_999),
        ...gainsShape,
        pick: idField().optional(),
      }),
    )
    .max(50)
    .default([])
    .describe('From level 2 up: the total experience that each takes, and what it raises.'),
  items: z.array(itemSchema).max(200).default([]),
  pools: z.array(poolSchema).max(50).optional().describe('Items for `pick` and `find` to draw.'),
  monsters: z.array(monsterSchema).max(200).default([]),
  endings: z.array(endingSchema).min(1).max(50),
  dungeons: z.array(dungeonSchema).min(1).max(20).describe('Play starts in the very first room.'),
  ...themeShape,
});
export type Campaign = z.infer<typeof campaignSchema>;
