import * as z from 'zod';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A square of tile values, row by row; 0 is a free cell. */
export type Board = readonly number[];

/** One tile's way from cell to cell. Two tiles with the same `to` have merged. */
export interface Journey {
  readonly from: number;
  readonly to: number;
  readonly value: number;
}

export interface Slide {
  readonly board: number[];
  readonly moved: boolean;
  readonly gained: number;
  /** The cells that hold a tile made by merging. */
  readonly merged: number[];
  readonly journeys: Journey[];
}

export function sizeOf(board: Board): number {
  return Math.sqrt(board.length);
}

export function rowsOf(board: Board): number[][] {
  const size = sizeOf(board);
  return Array.from({ length: size }, (_, row) => board.slice(row * size, (row + 1) * size));
}

/** The cell that lies `depth` cells from the side moved towards, in one row or column. */
function cellAt(direction: Direction, size: number, lane: number, depth: number): number {
  const along = direction === 'up' || direction === 'left' ? depth : size - 1 - depth;
  return direction === 'left' || direction === 'right' ? lane * size + along : along * size + lane;
}

export function slide(before: Board, direction: Direction): Slide {
  const size = sizeOf(before);
  const board = before.map(() => 0);
  const journeys: Journey[] = [];
  const merged: number[] = [];
  let gained = 0;
  for (let lane = 0; lane < size; lane++) {
    let filled = 0;
    let mergeable = 0;
    for (let depth = 0; depth < size; depth++) {
      const from = cellAt(direction, size, lane, depth);
      const value = before[from];
      if (!value) continue;
      const merges = value === mergeable;
      const to = cellAt(direction, size, lane, merges ? filled - 1 : filled++);
      board[to] = merges ? 2 * value : value;
      mergeable = merges ? 0 : value;
      journeys.push({ from, to, value });
      if (merges) {
        merged.push(to);
        gained += 2 * value;
      }
    }
  }
  return { board, gained, merged, journeys, moved: journeys.some(({ from, to }) => from !== to) };
}

export function canSlide(board: Board, direction: Direction): boolean {
  return slide(board, direction).moved;
}

export function isStuck(board: Board): boolean {
  return !DIRECTIONS.some((direction) => canSlide(board, direction));
}

export function freeCells(board: Board): number[] {
  return board.flatMap((value, cell) => (value === 0 ? [cell] : []));
}

export function highestTile(board: Board): number {
  return Math.max(...board);
}

function isTileValue(value: number): boolean {
  return value >= 2 && 2 ** Math.round(Math.log2(value)) === value;
}

export const cellSchema = z
  .number()
  .refine((value) => value === 0 || isTileValue(value), 'a tile is 2, 4, 8 and so on, or 0');
