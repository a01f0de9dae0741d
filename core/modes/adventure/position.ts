// What every journey through a world has, whatever its rules.
import * as z from 'zod';
import { randomSchema, seedRandom } from '../../game/random';
import type { Phased } from '../../game/setup';
import { MOST_HEALTH, MOST_ROOMS, START } from './content/world';
import type { Wants } from './goal';

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];
export const sizeOption = z.enum(SIZES).optional();

const roomField = z.int().min(0);
export const roomsField = z.array(roomField).max(MOST_ROOMS);
const healthField = z.int().min(0).max(MOST_HEALTH);

export const PHASES = ['exploring', 'atChest', 'atPuzzle', 'atJoker', 'fighting'] as const;
export const ENDINGS = ['victory', 'defeat', 'stranded'] as const;

export const positionShape = {
  room: roomField,
  /** Where abandoning a challenge leads. */
  from: roomField,
  /** In the order first entered. */
  visited: roomsField,
  done: roomsField,
  /** The rooms whose challenge was won. A joker that is done but not here was laughed at. */
  won: roomsField,
  /** The words on the sword, oldest first. */
  carried: roomsField,
  health: healthField,
  trifles: z.int().min(0),
  steps: z.int().min(0),
  /** These two mean something only in a challenge. */
  creatureHealth: healthField,
  round: z.int().min(0),
  random: randomSchema,
};
export type Position = Phased & z.infer<z.ZodObject<typeof positionShape>>;

/** Happenings that need no more telling than the room that they happen in. */
export type Note =
  | 'sentBack'
  | 'foundKey'
  | 'unlocked'
  | 'asked'
  | 'solved'
  | 'heardJoke'
  | 'insulted'
  | 'challenged'
  | 'abandoned'
  | 'overcame'
  | 'failed'
  | 'arrived'
  | 'died'
  | 'stranded';

/** What is told in the same words under any rules. */
export type Usual =
  | { type: Note; room: number }
  | { type: 'passed'; rooms: readonly number[] }
  | { type: 'entered'; room: number; isNew: boolean; isDone: boolean }
  | { type: 'turnedAway'; room: number; wants: Wants }
  | { type: 'stuck'; room: number; steps: number }
  | { type: 'ate'; healed: number; steps: number };

/** Those, and what happens under any rules but is told by each in its own way. */
export type Occurrence =
  | Usual
  | { type: 'opened' | 'carrying' }
  | { type: 'lockedOut' | 'foundChest' | 'laughed' | 'sizedUp'; room: number }
  | { type: 'guessed'; room: number; guess: string }
  | { type: 'forfeited'; room: number; prize: number };

/** An occurrence with the position by which its texts are filled in. */
export type Placed<Own, At extends Position> = (Occurrence | Own) & { readonly at: At };

export function startingOut(seed: string, health: number): Omit<Position, 'phase'> {
  return {
    room: START,
    from: START,
    visited: [START],
    done: [],
    won: [],
    carried: [],
    health,
    trifles: 0,
    steps: 0,
    creatureHealth: 0,
    round: 0,
    random: seedRandom(seed),
  };
}
