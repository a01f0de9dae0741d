import { sum, sumBy } from 'es-toolkit';
import { DIRECTIONS, sizeOf, slide, type Board, type Direction } from '../../board';
import { engine, place } from './wasm';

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
  /** Whether a board scores its chance by the table in use, in place of its shape. */
  readonly byTable?: boolean;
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

const FIRST_UNPACKABLE_TILE = 65_536;

/** Whether the board is 4×4, and no tile can outgrow four bits within this many rounds. */
export function isPackable(board: Board, depth: number): boolean {
  const total = sum(board);
  return (
    sizeOf(board) === 4 &&
    total + 4 * Math.min(depth, engine().DEEPEST.value) < FIRST_UNPACKABLE_TILE
  );
}

/** The allowance that suits these tiles. */
export function allowanceOf(board: Board): number {
  // Summing 64ths keeps the largest tiles that a number can hold from overflowing.
  return engine().allowanceFor(Math.log2(sumBy(board, (tile) => tile / 64)) + 6);
}

/** The same, but none on the boards that 2048-ai can hold, so that values compare with its own. */
export function comparableAllowanceOf(board: Board): number {
  return isPackable(board, 0) ? 0 : allowanceOf(board);
}

/** Values every legal slide by expectimax. The four share one transposition table. */
export function rankSlides(board: Board, limits: Limits): Ranking {
  const search = engine();
  search.begin(
    limits.depth,
    limits.cutOff,
    limits.allowance,
    limits.spawns,
    limits.byTable ?? false,
  );
  const isPacked = isPackable(board, limits.depth);
  const slides = DIRECTIONS.flatMap((direction) => {
    const slid = slide(board, direction);
    if (!slid.moved) return [];
    place(slid.board);
    return { direction, value: isPacked ? search.valuePacked() : search.valuePlain(sizeOf(board)) };
  });
  return { slides: slides.sort((a, b) => b.value - a.value), spawns: search.spawnsTried() };
}
