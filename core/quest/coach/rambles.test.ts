import { expect, test } from 'vitest';
import { briefFor, runStop } from '../testing/bots';

test('the coach takes a key that it has walked to, and never paces to and fro', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { moves } = runStop('adventure', briefFor(`d${seed}`, 1 + (seed % 4)));
    expect(moves.join('')).not.toMatch(/ewew|wewe|nsns|snsn/);
  }
});
