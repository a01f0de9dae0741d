// The trained table: the steady player's chance of the goal, from a board that awaits its new tile.
//
// The chance is a product. The ceiling is what a sound board has at this stage of the game. The
// soundness is read from tuples of cells, and is near 1 on any roomy board, where their errors
// therefore count for little. Each is the logistic function of a sum of weights.

import { rankAt } from './cells';

/** A stage is a 128th of the goal, by the sum of the tiles, which can pass the goal unmerged. */
const STAGES_TO_GOAL: i32 = 128;
const STAGES_A_GOAL: i32 = 160;
/** Any later goal is treated as the last of these. */
const GOALS: i32 = 4;
const STAGES: i32 = GOALS * STAGES_A_GOAL;
/** Free cells, and pairs of equal neighbours, are each counted up to one less than this. */
const COUNTS: i32 = 8;

// Where each kind of weight begins. The tuples' own follow them.
const CEILINGS: i32 = 0;
const BY_STAGE: i32 = STAGES;
const BY_CROWDING: i32 = 2 * STAGES;
export const SHARED_WEIGHTS: i32 = BY_CROWDING + COUNTS * COUNTS;

/** Added to the soundness's sum, so that training starts with the stage explaining most. */
const PRESUMED_SOUND: f32 = 3;

const MOST_WEIGHTS: i32 = 1 << 18;
const MOST_TUPLES: i32 = 64;
export const WEIGHTS = memory.data(4 * MOST_WEIGHTS, 4);
/** For each tuple, as 32-bit numbers: where its weights begin, and then its cells. */
export const TUPLES = memory.data(4 * 8 * MOST_TUPLES, 4);
/** The weights that the last board looked up has used: its ceiling's, and then its soundness's. */
const USED = memory.data(4 * (3 + MOST_TUPLES));
/** Only training touches these: each weight's sum of squared gradients. */
const SQUARES = memory.data(4 * MOST_WEIGHTS, 4);

let tuples = 0;
let length = 0;
let ranks = 0;
let firstGoal = 0;
let goal = 0;
let ceiling: f64 = 0;
let soundness: f64 = 0;

/** A table without tuples stands for none at all. `Layout` in ../../chance/layouts.ts has the rest. */
export function setTable(newTuples: i32, newLength: i32, newRanks: i32, newFirstGoal: i32): void {
  tuples = newTuples;
  length = newLength;
  ranks = newRanks;
  firstGoal = newFirstGoal;
}

export function hasTable(): bool {
  return tuples > 0;
}

export function setGoal(rank: i32): void {
  goal = rank;
}

export function holdsGoal(board: usize, size: i32): bool {
  for (let cell = 0; cell < size * size; cell++) if (rankAt(board, cell) >= goal) return true;
  return false;
}

export function lookUp(board: usize, size: i32): f64 {
  const stage = stageOf(board, size);
  ceiling = logistic(use(0, CEILINGS + stage));
  let sum = PRESUMED_SOUND + use(1, BY_STAGE + stage) + use(2, BY_CROWDING + crowdingOf(board, size));
  for (let tuple = 0, at = TUPLES; tuple < tuples; tuple++, at += 4 * (length + 1)) {
    let index = 0;
    for (let place = 1; place <= length; place++) {
      index = index * ranks + min(rankAt(board, load<i32>(at + 4 * place)), ranks - 1);
    }
    sum += use(3 + tuple, load<i32>(at) + index);
  }
  soundness = logistic(sum);
  return ceiling * soundness;
}

/** One step of AdaGrad on the cross-entropy. Gives the chance as it was before the step. */
export function learn(board: usize, size: i32, outcome: f64, ceilingRate: f64, rate: f64): f64 {
  const chance = lookUp(board, size);
  const error = (outcome - chance) / (1 - chance);
  nudge(0, f32(error * (1 - ceiling)), f32(ceilingRate));
  const gradient = f32(error * (1 - soundness));
  for (let used = 1; used < 3 + tuples; used++) nudge(used, gradient, f32(rate));
  return chance;
}

function nudge(used: i32, gradient: f32, rate: f32): void {
  const at = 4 * load<i32>(USED + 4 * used);
  const squares = load<f32>(SQUARES + at) + gradient * gradient;
  store<f32>(SQUARES + at, squares);
  store<f32>(WEIGHTS + at, load<f32>(WEIGHTS + at) + (rate * gradient) / sqrt(squares + 1));
}

function use(used: i32, weight: i32): f32 {
  store<i32>(USED + 4 * used, weight);
  return load<f32>(WEIGHTS + 4 * weight);
}

function logistic(sum: f32): f64 {
  return 1 / (1 + f64(Mathf.exp(-sum)));
}

function stageOf(board: usize, size: i32): i32 {
  const FINE = 20;
  let sum = 0;
  for (let cell = 0; cell < size * size; cell++) {
    const rank = rankAt(board, cell);
    if (rank > max(0, goal - FINE)) sum += 1 << (rank - goal + FINE);
  }
  const stage = min(sum / ((1 << FINE) / STAGES_TO_GOAL), STAGES_A_GOAL - 1);
  return min(goal - firstGoal, GOALS - 1) * STAGES_A_GOAL + stage;
}

function crowdingOf(board: usize, size: i32): i32 {
  let free = 0;
  let pairs = 0;
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      const rank = rankAt(board, cell);
      free += i32(rank == 0);
      if (column > 0) pairs += i32(rank != 0) & i32(rank == rankAt(board, cell - 1));
      if (row > 0) pairs += i32(rank != 0) & i32(rank == rankAt(board, cell - size));
    }
  }
  return min(free, COUNTS - 1) * COUNTS + min(pairs, COUNTS - 1);
}
