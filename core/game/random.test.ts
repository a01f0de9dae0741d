import { expect, test } from 'vitest';
import { seedRandom, takeDice } from './random';

test('a seed rolls the same in every release', () => {
  const dice = takeDice(seedRandom('ember'));
  expect(Array.from({ length: 12 }, () => dice.between(1, 6)).join('')).toMatchInlineSnapshot(
    `"123632461223"`,
  );
  expect(dice.shuffle([...'abcdef']).join('')).toMatchInlineSnapshot(`"cbfeda"`);
});

test('dice taken up again go on where they stopped', () => {
  const dice = takeDice(seedRandom('ember'));
  dice.between(1, 6);
  const again = takeDice(dice.random());
  expect(again.between(1, 1e9)).toBe(dice.between(1, 1e9));
});

test('neighbouring seeds do not share their first roll', () => {
  const faces = Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed++) faces[takeDice(seedRandom(String(seed))).between(0, 5)]++;
  for (const count of faces) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
