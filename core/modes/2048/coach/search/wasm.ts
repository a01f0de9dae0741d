import type { Board } from '../../board';
import { COMPILED } from './engine/compiled';

interface Constant {
  readonly value: number;
}

/** What engine/index.as exports. A `board` is an address in its memory, and a truth is 0 or 1. */
interface Engine {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly BOARD: Constant;
  readonly DEEPEST: Constant;
  begin(depth: number, cutOff: number, allowance: number, spawns: number, byTable: boolean): void;
  place(cell: number, rank: number): void;
  valuePacked(): number;
  valuePlain(size: number): number;
  spawnsTried(): number;
  allowanceFor(rankOfSum: number): number;

  readonly TUPLES: Constant;
  readonly WEIGHTS: Constant;
  readonly SHARED_WEIGHTS: Constant;
  setTable(tuples: number, length: number, ranks: number, firstGoal: number): void;
  setGoal(rank: number): void;
  holdsGoal(board: number, size: number): number;
  lookUp(board: number, size: number): number;
  learn(board: number, size: number, outcome: number, ceilingRate: number, rate: number): number;

  slideTowards(board: number, size: number, direction: number): number;
  steadySlide(board: number, size: number, isPacked: boolean): number;
  chanceAfter(board: number, size: number, isPacked: boolean, horizon: number): number;
}

// Every host has this, but TypeScript keeps its types with the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Engine };
};

let loaded: Engine | undefined;

export function engine(): Engine {
  if (loaded) return loaded;
  const bytes = Uint8Array.from(COMPILED.match(/\w\w/g) ?? [], (byte) => parseInt(byte, 16));
  return (loaded = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports);
}

/** 0 for a free cell, and otherwise log2 of the tile. */
export function rankOf(tile: number): number {
  return tile && Math.round(Math.log2(tile));
}

/** Copies a board to the engine's `BOARD`. */
export function place(board: Board): void {
  board.forEach((tile, cell) => engine().place(cell, rankOf(tile)));
}
