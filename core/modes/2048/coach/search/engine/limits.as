export const CHANCE_OF_2: f64 = 0.9;
export const CHANCE_OF_4: f64 = 0.1;

/** Even a run of 2s on a single free cell is less likely than 0.0001 after this many rounds. */
export const DEEPEST: i32 = 88;

// The search in hand; `Limits` in ../engine.ts says what each means.
export let cutOff: f64 = 0;
export let allowance: f64 = 0;
export let byTable = false;
let mostSpawns: f64 = 0;
let spawns: f64 = 0;

export function setLimits(newCutOff: f64, newAllowance: f64, most: f64, isByTable: bool): void {
  cutOff = newCutOff;
  allowance = newAllowance;
  byTable = isByTable;
  mostSpawns = most;
  spawns = 0;
}

/** Counts a 2 and a 4 on each free cell, and says whether the search may go on. */
export function maySpawn(freeCells: i32): bool {
  spawns += 2 * freeCells;
  return spawns <= mostSpawns;
}

export function spawnsTried(): f64 {
  return spawns;
}
