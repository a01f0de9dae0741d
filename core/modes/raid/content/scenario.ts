import * as z from 'zod';
import { creditsShape } from '../../../content/edition';
import { backdropField, imageField } from '../../../content/pictures';
import { themeShape } from '../../../content/theme';
import { folded } from '../../../game/words';
import { puzzleSchemaOf } from '../../../puzzles/difficulty';
import { RAID_IDEAS, type RaidIdea } from '../../../puzzles/kinds';

export const LIMITS = { side: 100, script: 1000, name: 100, story: 50_000, figure: 1_000_000 };

export const TURN_LIMIT = 10_000;

export const VERBS = ['attack', 'heal', 'defend'] as const;
export type Verb = (typeof VERBS)[number];

const RESERVED_NAMES = new Map([
  ['all', 'a script uses it for the whole party'],
  ['target', 'a script uses it for the current target'],
  ['turn', 'the log uses it for the number of the turn'],
]);

/** Why this text cannot be a field of a raid file, worded to follow "The name". */
export function fieldFault(text: string): string | undefined {
  if (text.trim() === '') return 'is empty.';
  if (text.length > LIMITS.name) return `is longer than the limit of ${LIMITS.name} characters.`;
  if (/\p{Cc}/u.test(text)) return 'holds a tab or another control character.';
  if (text.includes(';')) return `"${text}" holds a semicolon, which separates fields.`;
  return text.startsWith('!') ? `"${text}" begins with "!", which marks a comment.` : undefined;
}

export function nameFault(name: string): string | undefined {
  const use = RESERVED_NAMES.get(folded(name));
  return use ? `cannot be "${name}": ${use}.` : fieldFault(name);
}

const field = z.string().refine((text) => !fieldFault(text), 'cannot be written in a raid file');
const name = z.string().refine((text) => !nameFault(text), 'cannot be a name');
const figure = z.int().min(0).max(LIMITS.figure);
const signedFigure = z.int().min(-LIMITS.figure).max(LIMITS.figure);

const classSchema = z.object({ name: field, hp: figure.min(1), mana: figure, cap: figure });
export type MemberClass = z.infer<typeof classSchema>;

/** As written in the party file, before any punishment. */
const memberSchema = z.object({
  className: field,
  name,
  attack: signedFigure,
  defense: signedFigure,
  heal: signedFigure,
  /** In place of their class's. The original's files cannot give these. */
  hp: figure.min(1).optional(),
  mana: figure.optional(),
  image: imageField,
});
export type Member = z.infer<typeof memberSchema>;

const bossSchema = z.object({
  name,
  /** Absent for the standard 500, which is all that the original's files can mean. */
  hp: figure.min(1).optional(),
  attack: figure,
  heal: figure,
  defense: figure,
  mana: figure,
  multiAttack: figure,
  image: imageField,
});
export type Boss = z.infer<typeof bossSchema>;

/** `whom` is `target`, `all`, or a name spelled exactly as its owner spells it. */
const scriptLineSchema = z.object({ actor: z.string(), verb: z.enum(VERBS), whom: z.string() });
export type ScriptLine = z.infer<typeof scriptLineSchema>;

const turnNumber = z.int().min(1).max(TURN_LIMIT);

/** When a boss's line runs: all that is given must hold. Turns count from 1, as in the window. */
const conditionSchema = z.object({
  from: turnNumber.optional(),
  until: turnNumber.optional(),
  /** Counted from `from`. */
  every: turnNumber.optional(),
  hpBelow: figure.min(1).optional(),
  hpAtLeast: figure.min(1).optional(),
  /** Whose HP is meant, if not the acting boss's. */
  hpOf: z.string().optional(),
});
export type Condition = z.infer<typeof conditionSchema>;

const bossScriptLineSchema = scriptLineSchema.extend({
  /** In place of the boss's own attack, multi-attack or heal. */
  power: figure.optional(),
  when: conditionSchema.optional(),
});
export type BossScriptLine = z.infer<typeof bossScriptLineSchema>;

/** The fewest turns to victory, and the most HP that the party can then have left. */
const parSchema = z.object({ turns: turnNumber, hp: z.int().min(0) });
export type VictoryPar = z.infer<typeof parSchema>;

export const RAID_IDEA_IDS = Object.keys(RAID_IDEAS) as RaidIdea[];

const partsSchema = z.object({
  title: z.string().max(2 * LIMITS.name),
  ...creditsShape,
  story: z.string().max(LIMITS.story),
  /** The player's own classes, which come before the three standard ones. */
  classes: z.array(classSchema).max(LIMITS.side),
  party: z.array(memberSchema).min(1).max(LIMITS.side),
  bosses: z.array(bossSchema).min(1).max(LIMITS.side),
  bossScript: z.array(bossScriptLineSchema).max(LIMITS.script),
  playerScript: z
    .array(scriptLineSchema)
    .max(LIMITS.script * LIMITS.side)
    .optional(),
  par: parSchema.optional(),
  /** A puzzle is lost once its par has gone by. */
  puzzle: puzzleSchemaOf(RAID_IDEA_IDS).optional(),
  backdrop: backdropField,
  image: imageField,
  ...themeShape,
});
export type Scenario = z.infer<typeof partsSchema>;

function holdsTogether({ party, bosses, bossScript, playerScript = [] }: Scenario): boolean {
  const names = [...bosses, ...party].map((character) => character.name);
  const bossNames = new Set(names.slice(0, bosses.length));
  const memberNames = new Set(names.slice(bosses.length));
  const receivers = new Set([...names, 'target']);
  return (
    new Set(names.map(folded)).size === names.length &&
    playerScript.every(({ actor, whom }) => memberNames.has(actor) && receivers.has(whom)) &&
    bossScript.every(({ when }) => when?.hpOf === undefined || names.includes(when.hpOf)) &&
    bossScript.every(
      ({ actor, verb, whom }) =>
        bossNames.has(actor) && (receivers.has(whom) || (whom === 'all' && verb === 'attack')),
    )
  );
}

export const scenarioSchema = partsSchema.refine(
  holdsTogether,
  'its scripts and its characters do not match',
);

type Theme = Pick<Scenario, 'backdrop' | 'image' | keyof typeof themeShape>;

/** Those of the keys for looks and words that are given. A raid's file has the same. */
export function themeOf({ markup, backdrop, image, wording, pictures }: Theme): Theme {
  const given = Object.entries({ markup, backdrop, image, wording, pictures });
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}
