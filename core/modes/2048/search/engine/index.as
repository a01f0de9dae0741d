// The search, in AssemblyScript. `npm run build:2048` compiles this folder into compiled.ts.

import { LARGEST_BOARD, setRank } from './cells';
import { DEEPEST, setLimits } from './limits';
import { expectPacked } from './packed';
import { expectPlain } from './plain';
import { buildRowTables } from './rows';
import { forget } from './transpositions';

export { allowanceFor, idealWorth } from './evaluation';
export { DEEPEST, spawnsTried } from './limits';

const BOARD = memory.data(LARGEST_BOARD);
let rounds: i32 = 0;
let hasRowTables = false;

/** Starts a search, which all boards share until the next. */
export function begin(depth: f64, cutOff: f64, allowance: f64, spawns: f64): void {
  rounds = i32(min<f64>(depth, DEEPEST));
  setLimits(cutOff, allowance, spawns);
  forget(rounds);
}

export function place(cell: i32, rank: i32): void {
  setRank(BOARD, cell, rank);
}

export function valuePacked(): f64 {
  if (!hasRowTables) buildRowTables();
  hasRowTables = true;
  return expectPacked(BOARD, rounds);
}

export function valuePlain(size: i32): f64 {
  return expectPlain(BOARD, size, rounds, 1);
}
