import { expect, test } from 'vitest';
import { readJsonLines } from '../../../testing/play';
import { analyse } from './analyse';

const positions = readJsonLines(new URL('../fixtures/positions.jsonl', import.meta.url));

test('in all 20 recorded positions the move is within 0.1% of the best by 2048-ai', () => {
  expect(positions).toHaveLength(20);
  for (const { board, depth, best, values } of positions) {
    expect(values[analyse(board.flat(), depth).best]).toBeGreaterThan(0.999 * values[best]);
  }
});
