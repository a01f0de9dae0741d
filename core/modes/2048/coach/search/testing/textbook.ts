import { sum } from 'es-toolkit';
import { DIRECTIONS, freeCells, rowsOf, slide, type Board } from '../../../board';

// Expectimax straight from its definition, on the game's own rules: no tables and no pruning.

function scoreLine(tiles: number[]) {
  const ranks = tiles.map((tile) => tile && Math.log2(tile));
  const taken = ranks.filter(Boolean);
  const merges = taken.filter((rank, at) => rank === taken[at - 1] || rank === taken[at + 1]);
  const steps = ranks.slice(1).map((rank, at) => rank ** 4 - ranks[at] ** 4);
  const rise = sum(steps.filter((step) => step > 0));
  const fall = -sum(steps.filter((step) => step < 0));
  return (
    200_000 +
    270 * (ranks.length - taken.length) +
    700 * merges.length -
    11 * sum(ranks.map((rank) => rank ** 3.5)) -
    47 * Math.min(rise, fall)
  );
}

function worth(board: Board, allowance: number) {
  const rows = rowsOf(board);
  const columns = rows.map((_, column) => rows.map((row) => row[column]));
  const score = allowance + sum([...rows, ...columns].map(scoreLine));
  return score >= 1000 ? score : 500 + 500e6 / (1_001_000 - score);
}

function expectation(board: Board, depth: number, allowance: number) {
  if (depth === 0) return worth(board, allowance);
  const after = (cell: number, tile: number) =>
    Math.max(0, ...Object.values(textbookValues(board.with(cell, tile), depth - 1, allowance)));
  const free = freeCells(board);
  return sum(free.map((cell) => 0.9 * after(cell, 2) + 0.1 * after(cell, 4))) / free.length;
}

export function textbookValues(board: Board, depth: number, allowance: number) {
  const values: Record<string, number> = {};
  for (const direction of DIRECTIONS) {
    const slid = slide(board, direction);
    if (slid.moved) values[direction] = expectation(slid.board, depth, allowance);
  }
  return values;
}
