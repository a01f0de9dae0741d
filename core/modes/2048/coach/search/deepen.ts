import type { Board } from '../../board';
import { isPackable, rankSlides, type Limits, type Ranking, type ValuedSlide } from './engine';

/** What a new tile costs the plain search for each cell, in the packed search's new tiles. */
const PLAIN_COST = 0.5;

export interface Deepest {
  /** The legal directions, best first. */
  readonly slides: ValuedSlide[];
  readonly depth: number;
}

/** How many new tiles this board's search can try in the time of so many by the packed search. */
export function spawnsFor(board: Board, depth: number, work: number): number {
  return isPackable(board, depth) ? work : work / (PLAIN_COST * board.length);
}

/** A second round repeats the first for each of its new tiles. After that the cut-off tells. */
function nextCost(spawns: number, depth: number): number {
  return spawns * (depth === 1 ? spawns / 2 : 4);
}

/** Searches one round deeper at a time, until the depth is reached or the new tiles run out. */
export function deepen(
  board: Board,
  limits: Omit<Limits, 'cutOff'>,
  cutOffAt: (depth: number) => number,
): Deepest {
  const search = (depth: number, spawns: number): Ranking =>
    rankSlides(board, { ...limits, depth, cutOff: cutOffAt(depth), spawns });

  let left = limits.spawns;
  let depth = 1;
  let found = search(depth, Infinity);
  while (depth < limits.depth && nextCost(found.spawns, depth) < left) {
    const deeper = search(depth + 1, left);
    left -= deeper.spawns;
    if (left < 0) break;
    found = deeper;
    depth++;
  }
  return { slides: found.slides, depth };
}
