// What can be said of a board for certain, from the rules alone.
import {
  DIRECTIONS,
  freeCells,
  highestTile,
  rowsOf,
  sizeOf,
  slide,
  type Board,
  type Slide,
} from '../../board';

const NEW_TILES = [
  { tile: 2, odds: 0.9 },
  { tile: 4, odds: 0.1 },
];

export function legalSlides(board: Board): Slide[] {
  return DIRECTIONS.map((direction) => slide(board, direction)).filter(({ moved }) => moved);
}

/** The mean of `valueOf` over the new tiles that can fall on a board that has just slid. */
export function overNewTiles(slid: Board, valueOf: (board: Board) => number): number {
  const free = freeCells(slid);
  let sum = 0;
  for (const cell of free) {
    for (const { tile, odds } of NEW_TILES) sum += odds * valueOf(slid.with(cell, tile));
  }
  return sum / free.length;
}

/** The chance that a board that has just slid locks within so many new tiles, played to last. */
export function lockRisk(slid: Board, rounds: number): number {
  // A round fills one cell at most.
  if (freeCells(slid).length > rounds) return 0;
  return overNewTiles(slid, (board) => {
    const roomiestFirst = legalSlides(board).sort((a, b) => b.merged.length - a.merged.length);
    return roomiestFirst.reduce(
      (least, reply) => least && Math.min(least, lockRisk(reply.board, rounds - 1)),
      1,
    );
  });
}

export const CORNER = 2;
export const MIDDLE = 0;

/** For each such tile, how many edges it touches: from none in the middle to two in a corner. */
export function edgesAt(board: Board, tile: number): number[] {
  const size = sizeOf(board);
  const edges = (place: number): number => Number(place === 0 || place === size - 1);
  return board.flatMap((value, cell) =>
    value === tile ? edges(cell % size) + edges(Math.floor(cell / size)) : [],
  );
}

export function isTopCornered(board: Board): boolean {
  return edgesAt(board, highestTile(board)).includes(CORNER);
}

function linesOf(board: Board): number[][] {
  const rows = rowsOf(board);
  return [...rows, ...rows.map((_, column) => rows.map((row) => row[column] ?? 0))];
}

/** The tiles of which two stand in line with nothing between them, ready to merge. */
export function readyPairs(board: Board): number[] {
  return linesOf(board).flatMap((line) =>
    line.filter(Boolean).filter((tile, at, tiles) => tile === tiles[at + 1]),
  );
}

/** The cells beside, above and below the first such tile. */
export function cellsAround(board: Board, tile: number): number[] {
  const size = sizeOf(board);
  const at = board.indexOf(tile);
  const beside = [at - 1, at + 1].filter(
    (cell) => Math.floor(cell / size) === Math.floor(at / size),
  );
  return [...beside, at - size, at + size].filter((cell) => cell in board);
}

/** The most merges that one slide would make. */
export function mostMerges(board: Board): number {
  return Math.max(0, ...legalSlides(board).map(({ merged }) => merged.length));
}

/** A small tile with a far larger one on each side of it. */
interface Wedge {
  readonly tile: number;
  readonly lower: number;
  readonly higher: number;
}

const FAR_LARGER = 8;

export function wedgesOf(board: Board): Wedge[] {
  return linesOf(board).flatMap((line) =>
    line.flatMap((tile, at) => {
      const sides = [line[at - 1] ?? 0, line[at + 1] ?? 0];
      const lower = Math.min(...sides);
      const higher = Math.max(...sides);
      return tile > 0 && lower >= FAR_LARGER * tile ? { tile, lower, higher } : [];
    }),
  );
}
