import { highestTile, sizeOf, slide, type Board, type Direction } from './board';
import { WINNING_TILE } from './rules';

/** A 3×3 board can never hold 2048, and perfect play makes 1024 in about one game of a hundred. */
export const SMALL_BOARD_GOAL = 512;

/** The tile that the coach plays for. Only a 3×3 board can already hold it, as it has no next. */
export function goalOf(board: Board): number {
  return sizeOf(board) === 3 ? SMALL_BOARD_GOAL : Math.max(WINNING_TILE, 2 * highestTile(board));
}

export function holdsGoal(board: Board): boolean {
  return highestTile(board) >= goalOf(board);
}

export function makesGoal(board: Board, direction: Direction): boolean {
  return !holdsGoal(board) && highestTile(slide(board, direction).board) >= goalOf(board);
}
