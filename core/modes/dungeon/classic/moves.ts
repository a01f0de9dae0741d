import type { Move } from '../../../game/setup';
import type { Item } from '../content/campaign';

export type DungeonEvent =
  | { type: 'attack' | 'defend' | 'flee' | 'timeout' }
  | { type: 'choose'; index: number }
  | { type: 'use' | 'take'; item: string };

export const ATTACK = 'attack';
export const DEFEND = 'defend';
export const FLEE = 'flee';
export const TIMEOUT = 'timeout';
const USE = 'use ';
const TAKE = 'take ';

export function moveToUse({ id }: Pick<Item, 'id'>): Move {
  return USE + id;
}

export function moveToTake({ id }: Pick<Item, 'id'>): Move {
  return TAKE + id;
}

/** A choice's move is its number in the file, whichever others are hidden at the time. */
export function moveToChoose(index: number): Move {
  return String(index + 1);
}

export function toEvent(move: Move): DungeonEvent | undefined {
  if (move === ATTACK || move === DEFEND || move === FLEE || move === TIMEOUT)
    return { type: move };
  if (move.startsWith(USE)) return { type: 'use', item: move.slice(USE.length) };
  if (move.startsWith(TAKE)) return { type: 'take', item: move.slice(TAKE.length) };
  return /^[1-9]\d?$/.test(move) ? { type: 'choose', index: Number(move) - 1 } : undefined;
}
