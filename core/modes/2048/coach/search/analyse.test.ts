import { expect, test } from 'vitest';
import { readJsonLines } from '../../../../testing/play';
import { boardOf } from '../../testing/boards';
import { analyse } from './analyse';

const positions = readJsonLines(new URL('../../fixtures/positions.jsonl', import.meta.url));

test('all 20 recorded positions get 2048-ai’s values, and a move within 0.1% of its best', () => {
  expect(positions).toHaveLength(20);
  for (const { board, depth, best, values } of positions) {
    const found = analyse(board.flat(), depth);
    expect(values[found.best]).toBeGreaterThan(0.999 * values[best]);
    for (const [direction, value] of Object.entries(values)) {
      // 2048-ai gives 0 for a slide that moves nothing.
      expect(direction in found.values).toBe(value > 0);
      expect(Math.abs((found.values[direction] ?? 0) - value)).toBeLessThan(0.005 * values[best]);
    }
  }
});

test('an answer does not depend on what was asked before it', () => {
  const board = positions[6].board.flat();
  const first = analyse(board, 4);
  analyse(board, 6);
  analyse(boardOf('2 4 8 / . . 2 / . . .'), 4);
  expect(analyse(board, 4)).toEqual(first);
});

test('a locked board and depth 0 have no best move and no values', () => {
  expect(analyse(boardOf('2 32 4 2 / 4 8 512 4 / 16 64 8 16 / 2 4 2 4'), 3)).toEqual({
    values: {},
  });
  expect(analyse(positions[0].board.flat(), 0)).toEqual({ values: {} });
});

test.each([-1, 1.5, NaN, Infinity])('depth %d is refused', (depth) => {
  expect(() => analyse(positions[0].board.flat(), depth)).toThrow(`not ${depth}`);
});

test('any depth ends where the cut-off does', () => {
  const board = boardOf('256 128 64 / 8 16 32 / 512 2 .');
  const deepest = analyse(board, Number.MAX_SAFE_INTEGER);
  expect(deepest).toEqual({ best: expect.any(String), values: analyse(board, 100).values });
});

test('a depth that is too much work gives a shallower answer, and says so', () => {
  const board = positions[14].board.flat();
  const { depthReached, ...found } = analyse(board, 1000, 500_000);
  expect(depthReached).toBeGreaterThan(6);
  expect(found).toEqual(analyse(board, depthReached));
});

test.each([16_384, 32_768, 65_536, 131_072, 2 ** 60, 2 ** 1000])(
  'two tiles of %d merge, into the corner',
  (tile) => {
    const board = [tile, tile, 8, 2, 16, 8, 4, 8, 4, 2, 16, 4, 2, 4, 2, 8];
    const { best, values } = analyse(board, 2);
    expect(Object.keys(values).sort()).toEqual(['left', 'right']);
    expect(best).toBe('left');
  },
);

test('65536 is taken neither for a free cell nor for 32768', () => {
  const board = boardOf('65536 32768 8 2 / 16 8 4 8 / 4 2 16 4 / 2 4 2 8');
  expect(analyse(board, 2)).toEqual({ values: {} });
});

test('staying alive beats locking even where the evaluation is below zero', () => {
  const board = boardOf('64 8 64 8 / 8 16384 32 128 / 4 8 8192 64 / 2 32 16 .');
  const { values } = analyse(board, 1);
  expect(values.down).toBe(0);
  expect(values.right).toBeGreaterThan(0);
});
