import { scoreLine } from './evaluation';
import { slideLine } from './slide-line';

/** A packed row is four ranks of four bits, its first cell lowest. A column packs the same way. */
const ROWS = 1 << 16;

/** Scores are whole numbers of this fraction of a point, which add up faster than floats. */
export const SCORE_UNIT = 1 / 32;

export interface RowTables {
  /** Each row slid towards its first cell, and towards its last. */
  readonly toFirst: Uint16Array;
  readonly toLast: Uint16Array;
  readonly scores: Int32Array;
}

export function packRow(ranks: ArrayLike<number>, start = 0): number {
  let row = 0;
  for (let cell = 0; cell < 4; cell++) row |= (ranks[start + cell] ?? 0) << (4 * cell);
  return row;
}

export function buildRowTables(): RowTables {
  const toFirst = new Uint16Array(ROWS);
  const toLast = new Uint16Array(ROWS);
  const scores = new Int32Array(ROWS);
  const ranks = new Uint16Array(4);
  const slid = new Uint16Array(4);
  for (let row = 0; row < ROWS; row++) {
    for (let cell = 0; cell < 4; cell++) ranks[cell] = (row >> (4 * cell)) & 15;
    scores[row] = Math.round(scoreLine(ranks, 0, 1, 4) / SCORE_UNIT);
    slideLine(ranks, slid, 0, 1, 4);
    toFirst[row] = packRow(slid);
    slideLine(ranks, slid, 3, -1, 4);
    toLast[row] = packRow(slid);
  }
  return { toFirst, toLast, scores };
}
