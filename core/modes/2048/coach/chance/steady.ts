import { sizeOf, type Board } from '../../board';
import { goalOf } from '../../goal';
import { comparableAllowanceOf, isPackable } from '../search/engine';
import { engine, place, rankOf } from '../search/wasm';
import { layoutFor, type Layout } from './layouts';
import { arrangeTable, decodeWeights } from './table';
import beyond from './weights/beyond.txt?raw';
import classic from './weights/classic.txt?raw';
import small from './weights/small.txt?raw';

const WEIGHTS: Record<Layout['name'], string> = { small, classic, beyond };

let inUse: Layout | undefined;

/** Gives the engine this board's goal and its table. Says whether slides are chosen by the table. */
export function aimAtGoal(board: Board): boolean {
  const goal = goalOf(board);
  const layout = layoutFor(sizeOf(board), goal);
  if (!layout) engine().setTable(0, 0, 0, 0);
  else if (layout !== inUse) arrangeTable(layout).set(decodeWeights(WEIGHTS[layout.name]));
  inUse = layout;
  engine().setGoal(rankOf(goal));
  return layout?.choosesSlides ?? false;
}

/** Readies the steady player for this board and those that follow it. Any other search undoes this. */
export function beginSteadyPlay(board: Board): void {
  engine().begin(1, 0, comparableAllowanceOf(board), Infinity, aimAtGoal(board));
}

/**
 * The steady player's chance of the board's goal, once the board has slid to `slid`. Lines of play
 * are followed for one round, and then for as long as they are likelier than `horizon`.
 */
export function steadyChance(board: Board, slid: Board, horizon: number): number {
  beginSteadyPlay(board);
  place(slid);
  const search = engine();
  return search.chanceAfter(
    search.BOARD.value,
    sizeOf(board),
    isPackable(board, Infinity),
    horizon,
  );
}
