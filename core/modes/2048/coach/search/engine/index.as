// The search, in AssemblyScript. `npm run build:2048` compiles this folder into compiled.ts.

import { LARGEST_BOARD, setRank } from './cells';
import { DEEPEST, setLimits } from './limits';
import { expectPacked } from './packed';
import { expectPlain } from './plain';
import { forget } from './transpositions';

export { allowanceFor } from './evaluation';
export { DEEPEST, spawnsTried } from './limits';
export { chanceAfter, slideTowards, steadySlide } from './steady';
export { holdsGoal, learn, lookUp, setGoal, setTable, SHARED_WEIGHTS, TUPLES, WEIGHTS } from './table';

export const BOARD = memory.data(LARGEST_BOARD, 8);
let rounds: i32 = 0;

/** Starts a search, which all boards share until the next. */
export function begin(depth: f64, cutOff: f64, allowance: f64, spawns: f64, byTable: bool): void {
  rounds = i32(min<f64>(depth, DEEPEST));
  setLimits(cutOff, allowance, spawns, byTable);
  forget(rounds);
}

export function place(cell: i32, rank: i32): void {
  setRank(BOARD, cell, rank);
}

export function valuePacked(): f64 {
  return expectPacked(BOARD, rounds);
}

export function valuePlain(size: i32): f64 {
  return expectPlain(BOARD, size, rounds, 1);
}
