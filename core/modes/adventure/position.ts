import * as z from 'zod';
import type { Setup } from '../../game/mode';
import { randomSchema, seedRandom } from '../../game/random';
import type { Beat, Tactic } from './expedition/terms';
import type { Wants } from './goal';
import { strengthOf } from './hero';
import { MOST_HEALTH, MOST_ROOMS, ownWords, START, type World } from './world';

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

/** With either, the world is generated from the seed. */
export const optionsSchema = z
  .object({ size: z.enum(SIZES).optional(), expedition: z.enum(SIZES).optional() })
  .refine(({ size, expedition }) => !size || !expedition, {
    path: ['size'],
    error: 'an expedition has its own size',
  });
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
    'choosing',
    'crowded',
    'benighted',
  ]),
  room,
  /** Where abandoning a challenge leads. */
  from: room,
  /** In the order first entered. */
  visited: rooms,
  done: rooms,
  /** The rooms whose challenge was won. A joker that is done but not here was laughed at. */
  won: rooms,
  /** The words on the sword, oldest first. */
  carried: rooms,
  health,
  trifles: z.int().min(0),
  steps: z.int().min(0),
  /** These two mean something only in a challenge. */
  creatureHealth: health,
  round: z.int().min(0),
  random: randomSchema,
  /** The rest are only on an expedition. */
  daylight: z.int().min(0).optional(),
  /** Every word that was ever chosen, in order. */
  taken: rooms.optional(),
  /** The last word has been had in this challenge. */
  hasThrown: z.boolean().optional(),
});
export type Position = z.infer<typeof positionSchema>;

/** Happenings that need no more telling than the room that they happen in. */
export type Note =
  | 'sentBack'
  | 'lockedOut'
  | 'foundKey'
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

/** What happens only on an expedition. */
export type Incident =
  | { type: 'crossed' | 'offered' | 'fetched' | 'benighted'; room: number }
  | { type: 'dimmed'; daylight: number }
  | { type: 'ambushed'; room: number; damage: number; left: number }
  | { type: 'loomed'; room: number; beat: Beat }
  | Attack
  | { type: 'answered'; room: number; tactic: Tactic; damage: number; left: number; round: number }
  | { type: 'chose'; word: number }
  | { type: 'crowded' | 'briefed' }
  | { type: 'swallowed'; word: number; healed: number }
  | { type: 'rested' | 'mended'; healed: number; daylight: number }
  | { type: 'bashed'; room: number };

export interface Attack {
  type: 'attacked';
  room: number;
  tactic: Tactic;
  /** With the poison. */
  damage: number;
  poison: number;
  left: number;
  clings: boolean;
  /** The word that was thrown. */
  word?: number;
}

export type Happening = Occurrence & {
  /** The position by which its texts are filled in. */
  at?: Position;
};

type Occurrence =
  | Incident
  | { type: 'opened' }
  | { type: Note; room: number }
  | { type: 'passed'; rooms: readonly number[] }
  | { type: 'entered'; room: number; isNew: boolean; isDone: boolean }
  | { type: 'carrying'; carried: readonly number[]; health: number; daylight?: number }
  | { type: 'turnedAway'; room: number; wants: Wants }
  | { type: 'stuck'; room: number; steps: number }
  | { type: 'guessed'; room: number; guess: string }
  | { type: 'sizedUp'; room: number; carried: readonly number[] }
  | { type: 'struck'; room: number; damage: number; left: number; clings: boolean }
  | { type: 'wounded'; room: number; damage: number; left: number; round: number }
  | { type: 'forfeited'; room: number; prize: number }
  | { type: 'ate'; healed: number; steps: number };

export function begin({ seed, content }: AdventureSetup): Position {
  const { hero, daylight } = content;
  const carried = ownWords(content);
  return {
    phase: 'exploring',
    room: START,
    from: START,
    visited: [START],
    done: [],
    won: [],
    carried,
    health: strengthOf(content, carried).health - (hero.wounds ?? 0),
    trifles: hero.trifles ?? 0,
    steps: 0,
    creatureHealth: 0,
    round: 0,
    random: seedRandom(seed),
    ...(daylight !== undefined && { daylight, taken: [], hasThrown: false }),
  };
}

export function isOver({ phase }: Position): boolean {
  return ['victory', 'defeat', 'stranded', 'benighted'].includes(phase);
}
