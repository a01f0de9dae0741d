import { DIRECTIONS, sizeOf, slide, type Board, type Direction } from '../board';
import { COMPILED } from './engine/compiled';

/** The finest cut-off that the engine has room for, and the one that 2048-ai uses. */
export const CUT_OFF = 0.0001;

export interface Limits {
  /** How many rounds of a new tile and a reply follow the move: 1 or more. */
  readonly depth: number;
  /** A line of play less likely than this is scored where it stands. */
  readonly cutOff: number;
  /** Added to the score of every open board. */
  readonly allowance: number;
  /** The search gives up after trying this many new tiles. */
  readonly spawns: number;
}

export interface ValuedSlide {
  readonly direction: Direction;
  readonly value: number;
}

export interface Ranking {
  /** The legal directions, best first. Meaningless if `spawns` is over the limit. */
  readonly slides: ValuedSlide[];
  readonly spawns: number;
}

/** What engine/index.as exports. */
interface Engine {
  readonly DEEPEST: { readonly value: number };
  begin(depth: number, cutOff: number, allowance: number, spawns: number): void;
  place(cell: number, rank: number): void;
  valuePacked(): number;
  valuePlain(size: number): number;
  spawnsTried(): number;
  allowanceFor(rankOfSum: number): number;
  idealWorth(rankOfSum: number, size: number): number;
}

// Every host has this, but TypeScript keeps its types with the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Engine };
};

const FIRST_UNPACKABLE_TILE = 65_536;

let loaded: Engine | undefined;

function engine(): Engine {
  if (loaded) return loaded;
  const bytes = Uint8Array.from(COMPILED.match(/\w\w/g) ?? [], (byte) => parseInt(byte, 16));
  return (loaded = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports);
}

/** Whether the board is 4×4, and no tile can outgrow four bits within this many rounds. */
export function isPackable(board: Board, depth: number): boolean {
  const sum = board.reduce((total, tile) => total + tile, 0);
  return (
    sizeOf(board) === 4 && sum + 4 * Math.min(depth, engine().DEEPEST.value) < FIRST_UNPACKABLE_TILE
  );
}

/** The evaluation's scale for these tiles: the allowance that suits them, and the most it gives. */
export function scaleOf(board: Board): { allowance: number; ideal: number } {
  // Summing 64ths keeps the largest tiles that a number can hold from overflowing.
  const rankOfSum = Math.log2(board.reduce((sum, tile) => sum + tile / 64, 0)) + 6;
  return {
    allowance: engine().allowanceFor(rankOfSum),
    ideal: engine().idealWorth(rankOfSum, sizeOf(board)),
  };
}

/** Values every legal slide by expectimax. The four share one transposition table. */
export function rankSlides(board: Board, limits: Limits): Ranking {
  const search = engine();
  search.begin(limits.depth, limits.cutOff, limits.allowance, limits.spawns);
  const isPacked = isPackable(board, limits.depth);
  const slides = DIRECTIONS.flatMap((direction) => {
    const slid = slide(board, direction);
    if (!slid.moved) return [];
    slid.board.forEach((tile, cell) => search.place(cell, tile && Math.round(Math.log2(tile))));
    return { direction, value: isPacked ? search.valuePacked() : search.valuePlain(sizeOf(board)) };
  });
  return { slides: slides.sort((a, b) => b.value - a.value), spawns: search.spawnsTried() };
}
