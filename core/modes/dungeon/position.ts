import * as z from 'zod';
import type { Step } from '../../game/chart';
import type { Setup } from '../../game/mode';
import { randomSchema } from '../../game/random';
import { DIE, type Campaign, type Gains, type MonsterMove } from './campaign';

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
});
export type Fight = z.infer<typeof fightSchema>;

export const positionSchema = z.object({
  phase: z.enum([
    'exploring',
    'hurrying',
    'fighting',
    'victory',
    'retirement',
    'defeat',
    'death',
    'deadEnd',
  ]),
  room: z.string(),
  hero: heroSchema,
  marks: z.array(z.string()),
  /** What happens only once, and has: `fight:hall`, `choice 0:office`, `event 1:stairs`. */
  spent: z.array(z.string()),
  seen: z.array(z.string()),
  /** The pairs of rooms that the hero has walked between, for the map. */
  trail: z.array(z.tuple([z.string(), z.string()])),
  fight: fightSchema.optional(),
  /** The room that the hero is about to enter; only ever set in the middle of a move. */
  bound: z.string().optional(),
  ending: z.string().optional(),
  random: randomSchema,
});
export type Position = z.infer<typeof positionSchema>;

/** `monster` is the monster's name where it acts, and absent where the hero does. */
export type Happening =
  | { type: 'opened' | 'late' | 'died' | 'stuck' | 'stalemate' }
  | { type: 'descended' | 'met'; room: string }
  | { type: 'slew'; room: string }
  | { type: 'entered'; room: string; again: boolean }
  | { type: 'chose' | 'told'; text: string }
  | { type: 'gold' | 'health' | 'xp' | 'spiked'; amount: number }
  | { type: 'raised'; gains: Gains; level?: number }
  | { type: 'gained' | 'parted'; item: string }
  | { type: 'drank' | 'threw'; item: string; amount: number }
  | { type: 'rolled'; roll: number; needs: number }
  | { type: 'struck'; monster?: string; move: MonsterMove; roll: number; damage: number }
  | { type: 'guarded'; monster?: string; roll: number; defense: number }
  | { type: 'waited'; monster: string }
  | { type: 'stole'; monster: string; roll: number; amount: number }
  | { type: 'fed'; monster: string; amount: number }
  | { type: 'threatened'; room: string; move: MonsterMove }
  | { type: 'ended'; ending: string };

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
