// The steady player, and that player's chance of making the goal. It searches one round deep by
// shape, or where the table chooses slides, takes the one that the table rates highest.
// The caller begins a search of depth 1 without limits, which all these functions share.

import { CELL, countFree, LARGEST_BOARD, rankAt, setRank, slide } from './cells';
import { byTable, CHANCE_OF_2, CHANCE_OF_4, DEEPEST } from './limits';
import { expectPacked } from './packed';
import { expectPlain } from './plain';
import { hasTable, holdsGoal, lookUp } from './table';

const TRIED = memory.data(LARGEST_BOARD);
const CHOSEN = memory.data(LARGEST_BOARD);
/** One board for each round that is followed. */
const FOLLOWED = memory.data(DEEPEST * LARGEST_BOARD);

/** On a board too large for a table, this many free cells are taken to be out of danger. */
const ROOMY: i32 = 5;
/** The chance that such a board is given: the player's rate in new games on 5×5. */
const OUT_OF_DANGER: f64 = 0.99;

/** Tries the directions in the order of `DIRECTIONS` in ../../board.ts. */
function tryDirection(board: usize, size: i32, direction: i32): bool {
  return slide(board, TRIED, size, direction >= 2, direction % 2 == 1);
}

/** Slides the board in place. Says whether anything moved. */
export function slideTowards(board: usize, size: i32, direction: i32): bool {
  const moved = tryDirection(board, size, direction);
  copy(TRIED, board, size);
  return moved;
}

/** Makes the steady player's slide in place. False if the board is locked. */
export function steadySlide(board: usize, size: i32, isPacked: bool): bool {
  let best: f64 = -1;
  for (let direction = 0; direction < 4; direction++) {
    if (!tryDirection(board, size, direction)) continue;
    const value = isPacked ? expectPacked(TRIED, 1) : expectPlain(TRIED, size, byTable ? 0 : 1, 1);
    if (value <= best) continue;
    best = value;
    copy(TRIED, CHOSEN, size);
  }
  if (best >= 0) copy(CHOSEN, board, size);
  return best >= 0;
}

/**
 * The chance from a board that awaits its new tile. Follows the player through every new tile, until
 * a line would become less likely than `horizon`, and asks the table there.
 */
export function chanceAfter(board: usize, size: i32, isPacked: bool, horizon: f64): f64 {
  return follow(board, size, isPacked, horizon, 0);
}

/** `horizon` is relative to this board, so it grows as the line becomes less likely. */
function follow(board: usize, size: i32, isPacked: bool, horizon: f64, round: i32): f64 {
  if (holdsGoal(board, size)) return 1;
  const free = countFree(board, size);
  if (!hasTable() && free >= ROOMY) return OUT_OF_DANGER;
  if (round > 0 && horizon * free > 1) return hasTable() ? lookUp(board, size) : OUT_OF_DANGER;

  const next = FOLLOWED + round * LARGEST_BOARD;
  let sum: f64 = 0;
  for (let rank = 1; rank <= 2; rank++) {
    const odds = (rank == 1 ? CHANCE_OF_2 : CHANCE_OF_4) / free;
    for (let cell = 0; cell < size * size; cell++) {
      if (rankAt(board, cell) != 0) continue;
      copy(board, next, size);
      setRank(next, cell, rank);
      if (!steadySlide(next, size, isPacked)) continue;
      sum += odds * follow(next, size, isPacked, horizon / odds, round + 1);
    }
  }
  return sum;
}

/** In words of 8 bytes, since `memory.copy` calls out of WebAssembly. Every board has room for it. */
function copy(from: usize, to: usize, size: i32): void {
  for (let at = 0; at < size * size * CELL; at += 8) store<u64>(to + at, load<u64>(from + at));
}
