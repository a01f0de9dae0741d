import { expect, test } from 'vitest';
import { PINS, pinsLifted } from './pins';

const boardOf = (...tiles) => Object.assign(Array(16).fill(0), tiles);
const LOCK = { board: boardOf(32, 16, 8, 4, 2, 2), goal: 64, slides: 10 };

test('a pin lifts for each merge towards the goal, and the last only for the goal', () => {
  const boards = [
    LOCK.board,
    boardOf(32, 16, 8, 4, 4),
    boardOf(32, 16, 16),
    boardOf(32, 32, 2),
    boardOf(64, 2),
  ];
  expect(boards.map((board) => pinsLifted(board, LOCK))).toEqual([0, 1, 3, 4, PINS]);
});
