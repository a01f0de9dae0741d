import type { Wants } from './goal';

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
