// Expectimax cell by cell: boards of any size, with tiles of any value.

import { LARGEST_BOARD, rankAt, setRank, slide } from './cells';
import { scoreLine, worthOf } from './evaluation';
import { allowance, byTable, CHANCE_OF_2, CHANCE_OF_4, cutOff, DEEPEST, maySpawn } from './limits';
import { holdsGoal, lookUp } from './table';
import { holds, recall, remember, slotOf } from './transpositions';

/** One board for the replies at each depth. */
const REPLIES = memory.data(DEEPEST * LARGEST_BOARD);

/** The value of a board that awaits its new tile, reached with this chance. */
export function expectPlain(board: usize, size: i32, depth: i32, chance: f64): f64 {
  if (byTable && holdsGoal(board, size)) return 1;
  if (depth == 0 || chance < cutOff) return byTable ? lookUp(board, size) : evaluate(board, size);
  const cells = size * size;
  let count = 0;
  let key: u64 = 0;
  for (let cell = 0; cell < cells; cell++) {
    const rank = rankAt(board, cell);
    if (rank == 0) count++;
    key = rotl((key + rank + 1) * 0xbf58476d1ce4e5b9, 29);
  }
  const slot = slotOf(key, depth == 1);
  if (holds(slot, key, depth)) return recall(slot);
  if (!maySpawn(count)) return 0;

  let sum: f64 = 0;
  for (let rank = 1; rank <= 2; rank++) {
    const odds = rank == 1 ? CHANCE_OF_2 : CHANCE_OF_4;
    for (let cell = 0; cell < cells; cell++) {
      if (rankAt(board, cell) != 0) continue;
      setRank(board, cell, rank);
      sum += odds * bestReply(board, size, depth - 1, (chance / count) * odds);
      setRank(board, cell, 0);
    }
  }
  return remember(slot, key, depth, sum / count);
}

function bestReply(board: usize, size: i32, depth: i32, chance: f64): f64 {
  const slid = REPLIES + depth * LARGEST_BOARD;
  let best: f64 = 0;
  for (let direction = 0; direction < 4; direction++) {
    if (slide(board, slid, size, direction < 2, direction % 2 == 1)) {
      best = max(best, expectPlain(slid, size, depth, chance));
    }
  }
  return best;
}

function evaluate(board: usize, size: i32): f64 {
  let score = allowance;
  for (let line = 0; line < size; line++) {
    score += scoreLine(board, line * size, 1, size) + scoreLine(board, line, size, size);
  }
  return worthOf(score);
}
