import { expect, test } from 'vitest';
import { start, wander } from '../../../../testing/play';
import { DIRECTIONS, slide } from '../../board';
import { tiles } from '../../mode';
import { boardOf, WINS_AND_LOCKS } from '../../testing/boards';
import { overNewTiles } from '../reasons/facts';
import { analyse } from '../search/analyse';
import { engine, place, rankOf } from '../search/wasm';
import { beginSteadyPlay, steadyChance } from './steady';
import { decodeWeights, encodeWeights } from './table';

const chanceAfter = (board, direction, horizon = 0.01) =>
  steadyChance(board, slide(board, direction).board, horizon);

function lookUp(board) {
  beginSteadyPlay(board);
  place(board);
  return engine().lookUp(engine().BOARD.value, Math.sqrt(board.length));
}

test.each([4, 5, 6])(
  'on size %i the steady player makes the move of a search of depth 1',
  (size) => {
    for (const moves of [3, 30, 60]) {
      const { board } = wander(start(tiles, { options: { size } }), moves).position;
      const expected = slide(board, analyse(board, 1).best).board.map(rankOf);
      const { memory, BOARD } = engine();
      beginSteadyPlay(board);
      place(board);
      engine().steadySlide(BOARD.value, size, size === 4);
      expect([...new Uint16Array(memory.buffer, BOARD.value, board.length)]).toEqual(expected);
    }
  },
);

test('one round is the table’s mean over the new tiles and that player’s replies', () => {
  const board = boardOf('2 32 8 2 / 4 8 32 8 / 8 64 8 . / 2 8 4 2');
  for (const slid of DIRECTIONS.map((way) => slide(board, way)).filter(({ moved }) => moved)) {
    const expected = overNewTiles(slid.board, (next) => {
      const { best } = analyse(next, 1);
      return best ? lookUp(slide(next, best).board) : 0;
    });
    expect(steadyChance(board, slid.board, 1)).toBeCloseTo(expected, 9);
  }
});

test('a goal counts in full, even on a board that then locks', () => {
  expect(chanceAfter(boardOf(WINS_AND_LOCKS), 'left')).toBe(1);
});

test.each([
  '128 32 4 / 8 16 2 / 2 . .',
  '512 128 32 4 / 8 16 2 . / 2 4 . . / 4 . . 2',
  '2048 512 32 4 / 8 16 2 . / 2 4 . . / 4 . . 2',
])('the table reads %s the same when it is turned or reflected', (rows) => {
  const board = boardOf(rows);
  const size = Math.sqrt(board.length);
  const reflected = board.map((_, cell) => board[(cell % size) * size + Math.floor(cell / size)]);
  expect(lookUp(reflected)).toBeCloseTo(lookUp(board), 5);
  expect(lookUp(board.toReversed())).toBeCloseTo(lookUp(board), 5);
});

test('an answer does not depend on which table was in use before', () => {
  const board = boardOf('512 128 32 4 / 8 16 2 . / 2 4 . . / 4 . . 2');
  const first = chanceAfter(board, 'right');
  for (const size of [3, 5]) {
    chanceAfter(
      Array.from({ length: size * size }, (_, cell) => (cell === 0 ? 2 : 0)),
      'right',
    );
    expect(chanceAfter(board, 'right')).toBe(first);
  }
});

test('stored weights come back close, and the largest are capped', () => {
  const weights = [0, 0.01, -0.3, 1.2, -7];
  const back = decodeWeights(encodeWeights(Float32Array.from([...weights, 50, -50])));
  weights.forEach((weight, at) =>
    expect(Math.abs(back[at] - weight)).toBeLessThanOrEqual(Math.sqrt(Math.abs(weight)) / 35),
  );
  expect([...back.slice(-2)].map(Math.round)).toEqual([10, -10]);
});
