import { rankAt } from './cells';

// The weights are Robert Xiao's (nneonneo), from his 2048-ai.
const LINE: f64 = 200_000;
const FREE_CELL: f64 = 270;
const MERGE: f64 = 700;
const BULK: f64 = 11;
const DISORDER: f64 = 47;

/** Scores below this are squeezed, so that the worst open board still beats a locked one. */
const FLOOR: f64 = 1000;
const SQUEEZE: f64 = 1_000_000;

/** What a tile costs in each of its two lines: its rank to the power of 3.5, weighted. */
function bulkOf(rank: f64): f64 {
  return BULK * rank * rank * rank * sqrt(rank);
}

/** Scores the row or column that begins at `start`. A board scores the sum of them all. */
export function scoreLine(cells: usize, start: i32, step: i32, size: i32): f64 {
  let score = LINE;
  let rise: i64 = 0;
  let fall: i64 = 0;
  let lastHeight = heightOf(rankAt(cells, start));
  let runRank = 0;
  let runLength = 0;
  for (let place = 0; place < size; place++) {
    const rank = rankAt(cells, start + place * step);
    const height = heightOf(rank);
    rise += max(height - lastHeight, 0);
    fall += max(lastHeight - height, 0);
    lastHeight = height;
    if (rank == 0) {
      score += FREE_CELL;
      continue;
    }
    score -= bulkOf(rank);
    runLength = rank == runRank ? runLength + 1 : 1;
    runRank = rank;
    // The second tile of a run brings the first one in with it.
    if (runLength > 1) score += runLength == 2 ? 2 * MERGE : MERGE;
  }
  return score - DISORDER * f64(min(rise, fall));
}

function heightOf(rank: i64): i64 {
  return rank * rank * rank * rank;
}

/** What an open board is worth: its score, kept above a locked board's 0 and in the same order. */
export function worthOf(score: f64): f64 {
  return score >= FLOOR ? score : (FLOOR / 2) * (1 + SQUEEZE / (SQUEEZE + FLOOR - score));
}

/**
 * What bulk costs a board whose tiles add up to 2^`rankOfSum` in one unmerged chain. Added to
 * every score, it keeps a tidy board well above a locked one however large the tiles grow.
 */
export function allowanceFor(rankOfSum: f64): f64 {
  let bulk: f64 = 0;
  for (let rank = rankOfSum - 1; rank > 0; rank--) bulk += 2 * bulkOf(rank);
  return bulk;
}

/** From this rank up, two tiles weigh more than the one that they merge into. */
const HEAVY: i32 = 5;

/**
 * A score that no 4×4 board exceeds within `rounds` of this one. Heavy tiles never split, so they
 * will add up to between what they do now and all the tiles; at best they are merged in full.
 */
export function highestScore(cells: usize, rounds: i32): f64 {
  let heavy = 0;
  let all = 4 * rounds;
  for (let cell = 0; cell < 16; cell++) {
    const rank = rankAt(cells, cell);
    if (rank > 0) all += 1 << rank;
    if (rank >= HEAVY) heavy += 1 << rank;
  }
  let lightest = Infinity;
  for (let sum = heavy; sum <= all; sum += 1 << HEAVY) {
    let bulk: f64 = 0;
    for (let rest = sum; rest != 0; rest &= rest - 1) bulk += 2 * bulkOf(ctz(rest));
    lightest = min(lightest, bulk);
  }
  return 8 * (LINE + 4 * MERGE) - lightest;
}
