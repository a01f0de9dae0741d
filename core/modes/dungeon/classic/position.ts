import * as z from 'zod';
import { randomSchema } from '../../../game/random';
import type { Setup, Step } from '../../../game/setup';
import { DIE, type Campaign, type Gains, type MonsterMove } from '../content/campaign';
import type { Power } from '../content/powers';

export const DEFAULT_HERO_NAME = 'Rook';
export const MAX_HERO_NAME = 40;

export const optionsSchema = z.object({
  name: z
    .string()
    .overwrite((name) => name.replace(/[\p{Cc}\s]+/gu, ' ').trim())
    .min(1, 'the hero needs a name')
    .max(MAX_HERO_NAME, `a name has at most ${MAX_HERO_NAME} characters`)
    .default(DEFAULT_HERO_NAME),
});
export type Options = z.infer<typeof optionsSchema>;
export type DungeonSetup = Setup<Options, Campaign>;

const count = z.int().min(0);
const guard = count.max(DIE);
const tally = count.optional();

/** `ap` and `dp` are without weapon or armour. */
const heroSchema = z.object({
  hp: count,
  maxHp: count,
  ap: count,
  dp: count,
  gp: count,
  xp: count,
  /** All the gold ever gained, so that spending it never lowers the score. */
  goldFound: count,
  pack: z.array(z.object({ id: z.string(), count: count.min(1) })),
});
export type Hero = z.infer<typeof heroSchema>;

/** A guard is the roll that a defender adds to DP, or 0. */
const fightSchema = z.object({
  hp: count,
  /** The monster's next move, counted through its pattern and on into its wounded one. */
  step: count,
  guard,
  heroGuard: guard,
  focus: tally,
  ward: tally,
  might: tally,
  edge: tally,
  poison: tally,
  sunder: tally,
  rage: z.int().optional(),
  stunned: tally,
  wary: tally,
  blows: tally,
  hurt: tally,
  /** The hero's dice for this round, in the order in which they are spent, and the monster's. */
  hand: z.array(guard.min(1)).min(1).max(4).optional(),
  spent: tally,
  foeDie: guard.optional(),
});
export type Fight = z.infer<typeof fightSchema>;

/** A fight holds these only while they are not 0. A `Bout` says what each means. */
// prettier-ignore
export const FIGHT_TALLIES = [
  'focus', 'ward', 'might', 'edge', 'poison', 'sunder', 'rage', 'stunned',
  'wary', 'blows', 'hurt', 'spent', 'foeDie',
] as const;

export const positionSchema = z.object({
  phase: z.enum([
    'exploring',
    'hurrying',
    'fighting',
    'picking',
    'victory',
    'retirement',
    'defeat',
    'death',
    'deadEnd',
  ]),
  room: z.string(),
  /** Where the hero stands while `room` is a conversation. */
  host: z.string().optional(),
  hero: heroSchema,
  marks: z.array(z.string()),
  /** What happens only once, and has: `fight:hall`, `escape:den`, `choice 0:office`, `event 1:stairs`. */
  spent: z.array(z.string()),
  seen: z.array(z.string()),
  /** The pairs of rooms that the hero has walked between, for the map. */
  trail: z.array(z.tuple([z.string(), z.string()])),
  fight: fightSchema.optional(),
  counters: z.record(z.string(), count).optional(),
  /** The items laid out to pick from, and the pools of the picks that come after. */
  pick: z.object({ pool: z.string(), items: z.array(z.string()).min(1) }).optional(),
  owed: z.array(z.string()).min(1).optional(),
  /** The room that the hero is about to enter; only set in the middle of a move, or of a pick. */
  bound: z.string().optional(),
  ending: z.string().optional(),
  random: randomSchema,
});
export type Position = z.infer<typeof positionSchema>;

/** `monster` is the monster's name where it acts, and absent where the hero does. `text` is filled-in markup. */
export type Happening =
  | { type: 'opened' | 'late' | 'died' | 'stuck' | 'stalemate' | 'fled' | 'bested' }
  | { type: 'descended' | 'met'; room: string }
  | { type: 'slew'; room: string }
  | { type: 'entered'; room: string; again: boolean; text?: string }
  | { type: 'chose' | 'told'; text: string }
  | { type: 'gold' | 'health' | 'xp'; amount: number }
  | { type: 'spiked'; amount: number; isGuarded: boolean }
  | { type: 'raised'; gains: Gains; level?: number }
  | { type: 'gained' | 'parted'; item: string }
  | { type: 'drank' | 'threw' | 'revived'; item: string; amount: number }
  | { type: 'rolled'; roll: number; needs: number }
  | {
      type: 'struck';
      monster?: string;
      move: MonsterMove;
      roll: number;
      damage: number;
      warded?: number;
    }
  | { type: 'guarded'; monster?: string; roll: number; defense: number; focus?: number }
  | { type: 'waited' | 'reeled' | 'resisted'; monster: string }
  | { type: 'stole'; monster: string; roll: number; amount: number }
  | { type: 'fed' | 'jeered' | 'sickened'; monster: string; amount: number }
  | { type: 'tended'; monster: string; poison: number }
  | { type: 'dealt'; hand: readonly number[]; foeDie: number }
  | { type: 'burst'; monster: string; amount: number }
  | { type: 'raged'; monster: string; ap: number }
  | { type: 'worked'; power: Power; times: number }
  | { type: 'offered'; pool: string; text?: string }
  | { type: 'threatened'; room: string; move: MonsterMove }
  | { type: 'ended'; ending: string; text?: string };

export type Result = Step<Position, Happening>;

export function result(position: Position, ...happened: Happening[]): Result {
  return { position, happened };
}

export function withHero(position: Position, changes: Partial<Hero>): Position {
  return { ...position, hero: { ...position.hero, ...changes } };
}

/** Applies rules one after another, keeping all that happened. */
export function inSequence(start: Result, ...rules: ((position: Position) => Result)[]): Result {
  return rules.reduce((before, rule) => {
    const { position, happened } = rule(before.position);
    return result(position, ...before.happened, ...happened);
  }, start);
}
