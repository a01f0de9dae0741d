// Most of a search's time goes on the last new tile and the reply to it. A new tile changes one row
// of a slide, so the board is slid once each way, and each leaf redoes that row and the columns.

import { worthOf } from './evaluation';
import { allowance, CHANCE_OF_2, CHANCE_OF_4 } from './limits';
import {
  asColumn,
  LEFT,
  NO_MOVE,
  RIGHT,
  ROW,
  SCORE_UNIT,
  scoreRow,
  scoreRows,
  slideRow,
  slideRows,
  transpose,
} from './rows';

/** For each free cell in turn, the best scores so far after a 2 and after a 4. */
const PAIR: usize = 8;
const AFTER_2: usize = 0;
const AFTER_4: usize = 4;
const BEST = memory.data(16 * i32(PAIR));

/** Sums over the free cells the worth of the best reply to a 4, and to a 2 if asked, by its odds. */
export function sumLeaves(board: u64, free: u64, withTwos: bool): f64 {
  const turned = transpose(board);
  scoreSlide(board, LEFT, false, free, withTwos);
  scoreSlide(board, RIGHT, false, free, withTwos);
  scoreSlide(turned, LEFT, true, free, withTwos);
  scoreSlide(turned, RIGHT, true, free, withTwos);
  const end = BEST + usize(popcnt(free)) * PAIR;
  let sum: f64 = 0;
  for (let pair = BEST; pair < end; pair += PAIR) {
    sum += CHANCE_OF_4 * worthAt(pair + AFTER_4);
    if (withTwos) sum += CHANCE_OF_2 * worthAt(pair + AFTER_2);
  }
  return sum;
}

/** Tries one slide as the reply to each new tile. `free` is of the board before it was turned. */
@inline
function scoreSlide(board: u64, side: usize, isTurned: bool, free: u64, withTwos: bool): void {
  const isFirst = side == LEFT && !isTurned;
  const slid = slideRows(board, side);
  const columns = transpose(slid);
  const rowsScore = scoreRows(slid);
  for (let rest = free, pair = BEST; rest != 0; rest &= rest - 1, pair += PAIR) {
    const bit = ctz(rest);
    const rowBit = isTurned ? (bit & 12) * 4 : bit & 48;
    const cellBit = isTurned ? (bit & 48) / 4 : bit & 12;
    const row = (board >> rowBit) & ROW;
    const slidRow = (slid >> rowBit) & ROW;
    const othersScore = rowsScore - scoreRow(slidRow);
    const othersMoved = (slid ^ board) & ~(ROW << rowBit);
    const otherColumns = columns ^ (asColumn(slidRow) << (rowBit / 4));

    const four = row | (u64(2) << cellBit);
    const after4 = scoreLeaf(four, side, rowBit, othersScore, othersMoved, otherColumns);
    keepBest(pair + AFTER_4, after4, isFirst);
    if (!withTwos) continue;
    const two = row | (u64(1) << cellBit);
    const after2 = scoreLeaf(two, side, rowBit, othersScore, othersMoved, otherColumns);
    keepBest(pair + AFTER_2, after2, isFirst);
  }
}

/** Slides the row with the new tile, and scores it together with the three already slid. */
function scoreLeaf(
  row: u64,
  side: usize,
  rowBit: u64,
  othersScore: i32,
  othersMoved: u64,
  otherColumns: u64,
): i32 {
  const slidRow = slideRow(row, side);
  const columns = otherColumns | (asColumn(slidRow) << (rowBit / 4));
  const score = othersScore + scoreRow(slidRow) + scoreRows(columns);
  return select(NO_MOVE, score, (othersMoved | (slidRow ^ row)) == 0);
}

function keepBest(best: usize, score: i32, isFirst: bool): void {
  store<i32>(best, isFirst ? score : max(score, load<i32>(best)));
}

function worthAt(best: usize): f64 {
  const score = load<i32>(best);
  return score == NO_MOVE ? 0 : worthOf(score * SCORE_UNIT + allowance);
}
