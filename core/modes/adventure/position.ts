import * as z from 'zod';
import type { Setup } from '../../game/mode';
import { randomSchema, seedRandom } from '../../game/random';
import type { Wants } from './goal';
import { MOST_HEALTH, MOST_ROOMS, START, type World } from './world';

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

/** With a size, the world is generated from the seed. */
export const optionsSchema = z.object({ size: z.enum(SIZES).optional() });
export type Options = z.infer<typeof optionsSchema>;
export type AdventureSetup = Setup<Options, World>;

const room = z.int().min(0);
const rooms = z.array(room).max(MOST_ROOMS);
const health = z.int().min(0).max(MOST_HEALTH);

export const positionSchema = z.object({
  phase: z.enum([
    'exploring',
    'atChest',
    'atPuzzle',
    'atJoker',
    'fighting',
    'victory',
    'defeat',
    'stranded',
  ]),
  room,
  /** Where abandoning a challenge leads. */
  from: room,
  /** In the order first entered. */
  visited: rooms,
  done: rooms,
  /** The rooms whose challenge was won. A joker that is done but not here was laughed at. */
  won: rooms,
  /** The rooms whose enhancements are held, oldest first. */
  carried: rooms,
  health,
  trifles: z.int().min(0),
  steps: z.int().min(0),
  /** These two mean something only in a challenge. */
  creatureHealth: health,
  round: z.int().min(0),
  random: randomSchema,
});
export type Position = z.infer<typeof positionSchema>;

/** Happenings that need no more telling than the room that they happen in. */
export type Note =
  | 'sentBack'
  | 'foundChest'
  | 'unlocked'
  | 'asked'
  | 'solved'
  | 'heardJoke'
  | 'laughed'
  | 'insulted'
  | 'challenged'
  | 'abandoned'
  | 'overcame'
  | 'failed'
  | 'gained'
  | 'arrived'
  | 'died'
  | 'stranded';

export type Happening =
  | { type: 'opened' }
  | { type: Note; room: number }
  | { type: 'passed'; rooms: readonly number[] }
  | { type: 'entered'; room: number; isNew: boolean; isDone: boolean }
  | { type: 'carrying'; carried: readonly number[]; health: number }
  | { type: 'turnedAway'; room: number; wants: Wants }
  | { type: 'stuck'; room: number; steps: number }
  | { type: 'guessed'; room: number; guess: string }
  | { type: 'sizedUp'; room: number; carried: readonly number[] }
  | { type: 'struck'; room: number; damage: number; left: number; clings: boolean }
  | { type: 'wounded'; room: number; damage: number; left: number; round: number }
  | { type: 'forfeited'; room: number; prize: number }
  | { type: 'ate'; healed: number; steps: number };

export function begin({ seed, content }: AdventureSetup): Position {
  return {
    phase: 'exploring',
    room: START,
    from: START,
    visited: [START],
    done: [],
    won: [],
    carried: [],
    health: content.hero.health,
    trifles: 0,
    steps: 0,
    creatureHealth: 0,
    round: 0,
    random: seedRandom(seed),
  };
}
