import { start } from '../../../testing/play';
import { tiles } from '../mode';

/** Reads "2 4 . / . . . / 8 . .". */
export const boardOf = (rows: string) => rows.match(/\d+|\./g).map((cell) => Number(cell) || 0);

/** A game whose first position is this board. */
export function gameOn(rows: string, { phase = 'playing', seed = 'test', score = 0 } = {}) {
  const board = boardOf(rows);
  const game = start(tiles, { seed, options: { size: Math.sqrt(board.length) } });
  return { ...game, position: { ...game.position, phase, board, score } };
}

export const ONE_MOVE_FROM_WINNING = '1024 1024 . . / . . . . / . . . . / . . . 2';
export const WINS_AND_LOCKS = '1024 1024 8 16 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128';
export const ONE_MOVE_FROM_LOSING = '. 16 8 32 / 64 32 64 128 / 8 16 32 64 / 16 32 64 128';

export const lockOn = (rows: string, goal: number, slides: number) =>
  start(tiles, { content: { board: boardOf(rows), goal, slides } });
