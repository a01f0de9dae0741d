// A quick player of locks, for playing thousands of them in a blink. Its boards hold ranks: 0 for a
// free cell, 1 for a 2, 2 for a 4. A line of four packs into 16 bits, which index two tables.
import { sumBy } from 'es-toolkit';
import type { Board, Direction } from '../board';

export type Ranks = Uint8Array;

/** The packed line after sliding towards its low bits, and its worth. Filled as lines are met. */
const SLID = new Int32Array(1 << 16).fill(-1);
const WORTH = new Int32Array(1 << 16);

/** The first cell of the first lane, the step to the next lane, and the step along a lane. */
const LANES: Record<Direction, readonly [first: number, across: number, along: number]> = {
  up: [0, 1, 4],
  down: [12, 1, -4],
  left: [0, 4, 1],
  right: [3, 4, -1],
};

/** Found by hill-climbing on the slides that scattered chains take to make 256 and 512. */
const WEIGHTS = { merged: 6, free: 64, pair: 140, halves: 18, disorder: 10 };

function worthOf(line: readonly number[]): number {
  const tiles = line.filter(Boolean);
  let worth = WEIGHTS.free * (line.length - tiles.length);
  for (const [at, rank] of tiles.entries()) {
    const next = tiles[at + 1] ?? Infinity;
    worth += WEIGHTS.merged * rank * (1 << rank);
    if (next === rank) worth += WEIGHTS.pair * rank;
    if (Math.abs(next - rank) === 1) worth += WEIGHTS.halves * Math.min(rank, next);
  }
  const steps = line.map((rank, at) => (line[at + 1] ?? rank) - rank);
  const total = (sign: number): number => sumBy(steps, (step) => Math.max(0, sign * step));
  return worth - WEIGHTS.disorder * Math.min(total(1), total(-1));
}

function learn(packed: number): void {
  const line = [0, 4, 8, 12].map((shift) => (packed >> shift) & 15);
  const tiles = line.filter(Boolean);
  for (let at = 0; at < tiles.length; at++) {
    if (tiles[at] === tiles[at + 1]) tiles.splice(at, 2, (tiles[at] ?? 0) + 1);
  }
  SLID[packed] = tiles.reduce((slid, rank, at) => slid | (rank << (4 * at)), 0);
  WORTH[packed] = worthOf(line);
}

function lineAt(ranks: Ranks, first: number, step: number): number {
  const packed =
    (ranks[first] ?? 0) |
    ((ranks[first + step] ?? 0) << 4) |
    ((ranks[first + 2 * step] ?? 0) << 8) |
    ((ranks[first + 3 * step] ?? 0) << 12);
  if (SLID[packed] === -1) learn(packed);
  return packed;
}

export function ranksOf(board: Board): Ranks {
  return Uint8Array.from(board, (tile) => (tile ? Math.log2(tile) : 0));
}

/** Writes the slid board into `to`. Says whether anything moved. */
export function slideInto(to: Ranks, from: Ranks, direction: Direction): boolean {
  const lanes = LANES[direction];
  const along = lanes[2];
  let moved = false;
  for (let lane = 0, first = lanes[0]; lane < 4; lane++, first += lanes[1]) {
    const line = lineAt(from, first, along);
    const slid = SLID[line] ?? 0;
    moved ||= slid !== line;
    for (let at = 0; at < 4; at++) to[first + at * along] = (slid >> (4 * at)) & 15;
  }
  return moved;
}

/** How promising a board looks: the worth of its rows and columns. */
export function promiseOf(ranks: Ranks): number {
  let sum = 0;
  for (let lane = 0; lane < 4; lane++) {
    sum += (WORTH[lineAt(ranks, 4 * lane, 1)] ?? 0) + (WORTH[lineAt(ranks, lane, 4)] ?? 0);
  }
  return sum;
}

export function holds(ranks: Ranks, rank: number): boolean {
  for (let cell = 0; cell < 16; cell++) if (ranks[cell] === rank) return true;
  return false;
}
