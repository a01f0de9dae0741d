// A packed 4×4 board is 64 bits: four rows of four ranks, first row and first cell lowest.
// Only rows slide and score. Columns are the rows of the transposed board.

import { CELL, rankAt, setRank, slideLine } from './cells';
import { scoreLine } from './evaluation';

const ROWS: i32 = 1 << 16;
export const ROW: u64 = 0xffff;

/** Scores are whole numbers of this fraction of a point, so that they add and subtract exactly. */
export const SCORE_UNIT: f64 = 1.0 / 32;
/** Stands for the score of a slide that moves nothing. */
export const NO_MOVE: i32 = i32.MIN_VALUE;

/** The side that a row slides to, as an offset into its entry in SLIDES. */
export const LEFT: usize = 0;
export const RIGHT: usize = 2;

const SLIDES = memory.data(ROWS * 4);
const SCORES = memory.data(ROWS * 4);

export function pack(cells: usize, count: i32): u64 {
  let packed: u64 = 0;
  for (let cell = 0; cell < count; cell++) packed |= u64(rankAt(cells, cell)) << (4 * cell);
  return packed;
}

let hasRowTables = false;

export function ensureRowTables(): void {
  if (hasRowTables) return;
  hasRowTables = true;
  const line = memory.data(4 * CELL);
  const slid = memory.data(4 * CELL);
  for (let row = 0; row < ROWS; row++) {
    for (let cell = 0; cell < 4; cell++) setRank(line, cell, (row >> (4 * cell)) & 15);
    store<i32>(row * 4, i32(nearest(scoreLine(line, 0, 1, 4) / SCORE_UNIT)), SCORES);
    slideLine(line, slid, 0, 1, 4);
    store<u16>(usize(row) * 4 + LEFT, pack(slid, 4), SLIDES);
    slideLine(line, slid, 3, -1, 4);
    store<u16>(usize(row) * 4 + RIGHT, pack(slid, 4), SLIDES);
  }
}

/** Slides the first row of `rows`. */
export function slideRow(rows: u64, side: usize): u64 {
  return load<u16>(usize(rows & ROW) * 4 + side, SLIDES);
}

export function slideRows(board: u64, side: usize): u64 {
  return (
    slideRow(board, side) |
    (slideRow(board >> 16, side) << 16) |
    (slideRow(board >> 32, side) << 32) |
    (slideRow(board >> 48, side) << 48)
  );
}

/** Scores the first row of `rows`. */
export function scoreRow(rows: u64): i32 {
  return load<i32>(usize(rows & ROW) * 4, SCORES);
}

export function scoreRows(board: u64): i32 {
  return scoreRow(board) + scoreRow(board >> 16) + scoreRow(board >> 32) + scoreRow(board >> 48);
}

/** Mirrors each 2×2 block in its diagonal, then swaps the two blocks that are off the board's. */
export function transpose(board: u64): u64 {
  const cells = (board ^ (board >> 12)) & 0x0000f0f00000f0f0;
  const mirrored = board ^ cells ^ (cells << 12);
  const blocks = (mirrored ^ (mirrored >> 24)) & 0x00000000ff00ff00;
  return mirrored ^ blocks ^ (blocks << 24);
}

/** A board with this row's ranks down its first column. */
export function asColumn(row: u64): u64 {
  const halves = (row | (row << 24)) & 0x000000ff000000ff;
  return (halves | (halves << 12)) & 0x000f000f000f000f;
}

/** The lowest bit of every free cell. */
export function freeCells(board: u64): u64 {
  const pairs = board | (board >> 2);
  return ~(pairs | (pairs >> 1)) & 0x1111111111111111;
}
