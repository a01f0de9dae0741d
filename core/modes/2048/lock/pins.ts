import type { Board } from '../board';
import type { Lock } from './content';

export const PINS = 5;

/** The fewest merges that would make this tile, if tiles could be brought together at will. */
function mergesTo(goal: number, board: Board): number {
  const unused = [...board];
  const mergesFor = (tile: number): number => {
    const place = unused.indexOf(tile);
    if (place >= 0) unused.splice(place, 1);
    return place >= 0 || tile <= 2 ? 0 : 1 + mergesFor(tile / 2) + mergesFor(tile / 2);
  };
  return mergesFor(goal);
}

/** How near a board is to opening a lock. Only the goal itself lifts the last pin. */
export function pinsLifted(board: Board, lock: Lock): number {
  const all = mergesTo(lock.goal, lock.board);
  return Math.max(0, Math.floor((PINS * (all - mergesTo(lock.goal, board))) / all));
}
