import { sizeOf, type Board } from '../board';

// The weights are Robert Xiao's (nneonneo), from his 2048-ai.
const LINE = 200_000;
const FREE_CELL = 270;
const MERGE = 700;
const BULK = 11;
const DISORDER = 47;

/** Scores below this are squeezed, so that the worst open board still beats a locked one. */
const FLOOR = 1000;
const SQUEEZE = 1_000_000;

/** 0 for a free cell, 1 for a 2, 2 for a 4, and so on. */
export function rankOf(tile: number): number {
  return tile === 0 ? 0 : Math.round(Math.log2(tile));
}

/** rank^3.5, by operations that round alike on every machine. */
function bulkOf(rank: number): number {
  return rank * rank * rank * Math.sqrt(rank);
}

/** Scores the row or column of `size` ranks that begins at `start`. A board scores their sum. */
export function scoreLine(ranks: Uint16Array, start: number, step: number, size: number): number {
  let score = LINE;
  let rise = 0;
  let fall = 0;
  let lastHeight = 0;
  let runRank = 0;
  let runLength = 0;
  for (let place = 0; place < size; place++) {
    const rank = ranks[start + place * step] ?? 0;
    const height = rank * rank * rank * rank;
    if (height < lastHeight) fall += lastHeight - height;
    else if (place > 0) rise += height - lastHeight;
    lastHeight = height;
    if (rank === 0) {
      score += FREE_CELL;
      continue;
    }
    score -= BULK * bulkOf(rank);
    runLength = rank === runRank ? runLength + 1 : 1;
    runRank = rank;
    // The second tile of a run brings the first one in with it.
    if (runLength > 1) score += runLength === 2 ? 2 * MERGE : MERGE;
  }
  return score - DISORDER * Math.min(rise, fall);
}

/** What an open board is worth: its score, kept above a locked board's 0 and in the same order. */
export function worthOf(score: number): number {
  return score >= FLOOR ? score : (FLOOR / 2) * (1 + SQUEEZE / (SQUEEZE + FLOOR - score));
}

/** The rank of one tile that held all the tiles. Not whole, so it grows smoothly through a game. */
function rankOfSum(board: Board): number {
  // Summing 64ths keeps the largest tiles that a number can hold from overflowing.
  return Math.log2(board.reduce((sum, tile) => sum + tile / 64, 0)) + 6;
}

/**
 * What bulk costs a board that has its tiles in one unmerged chain. Added to every score, it
 * keeps a tidy board well above a locked one however large the tiles grow.
 */
export function allowanceFor(board: Board): number {
  let bulk = 0;
  for (let rank = rankOfSum(board) - 1; rank > 0; rank--) bulk += bulkOf(rank);
  return 2 * BULK * bulk;
}

/** The worth, with the allowance, of a board that had merged all these tiles into one corner. */
export function idealWorth(board: Board): number {
  // No cell earns more than a merge does.
  const lines = 2 * (sizeOf(board) * LINE + board.length * MERGE);
  return lines + allowanceFor(board) - 2 * BULK * bulkOf(rankOfSum(board));
}
