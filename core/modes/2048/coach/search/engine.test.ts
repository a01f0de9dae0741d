import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readJsonLines } from '../../../../testing/play';
import { allowanceOf, rankSlides } from './engine';
import { textbookValues } from './testing/textbook';

const positions = readJsonLines(new URL('../../fixtures/positions.jsonl', import.meta.url));

function expectTextbookValues(board, depth, allowance) {
  // No line of so few rounds is less likely than this cut-off.
  const { slides } = rankSlides(board, { depth, cutOff: 1e-12, allowance, spawns: Infinity });
  const expected = textbookValues(board, depth, allowance);
  expect(slides.map(({ direction }) => direction).sort()).toEqual(Object.keys(expected).sort());
  for (const { direction, value } of slides) {
    expect(Math.abs(value - expected[direction])).toBeLessThanOrEqual(1e-6 * value + 0.25);
  }
}

const boards = (size, tiles) =>
  fc.array(fc.constantFrom(...tiles), { minLength: size * size, maxLength: size * size });

test('the compiled engine is what its source compiles to', () => {
  const script = fileURLToPath(new URL('../../../../../scripts/build-2048.mjs', import.meta.url));
  expect(() => execFileSync(process.execPath, [script, '--check'])).not.toThrow();
});

test.each([
  { size: 3, depth: 2, tiles: [0, 2, 4, 8, 16, 32] },
  { size: 4, depth: 1, tiles: [0, 0, 2, 4, 8] },
  { size: 4, depth: 2, tiles: [0, 2, 4, 8, 16, 32, 64, 128, 256, 2048] },
  { size: 4, depth: 1, tiles: [0, 2, 16_384, 32_768, 65_536, 131_072] },
  { size: 5, depth: 1, tiles: [0, 2, 4, 8, 16, 1024] },
  { size: 6, depth: 1, tiles: [0, 2, 4, 8, 16, 2 ** 20] },
])(
  'size $size, depth $depth, tiles $tiles: values are the textbook’s',
  ({ size, depth, tiles }) => {
    fc.assert(
      fc.property(boards(size, tiles), (board) => {
        fc.pre(board.some(Boolean));
        expectTextbookValues(board, depth, allowanceOf(board));
      }),
      { numRuns: 15, seed: 2048 },
    );
  },
);

test.each([0, 8, 14, 17])('dropping hopeless replies changes no value in position %i', (index) => {
  expectTextbookValues(positions[index].board.flat(), 3, 0);
});

test('a chain that is about to collapse into one tile is not taken for hopeless', () => {
  const board = [2048, 1024, 512, 256, 16, 32, 64, 128, 8, 8, 2, 4, 2, 4, 0, 2];
  const { slides } = rankSlides(board, {
    depth: 9,
    cutOff: 0.0001,
    allowance: 0,
    spawns: Infinity,
  });
  // The value that 2048-ai, which drops no reply, gives this slide.
  expect(slides[0].direction).toBe('left');
  expect(slides[0].value / 1_382_225.5).toBeCloseTo(1, 3);
});

test('a search stops once it has tried as many new tiles as it may', () => {
  const limits = { depth: 8, cutOff: 0.0001, allowance: 0, spawns: 1000 };
  const { spawns } = rankSlides(positions[8].board.flat(), limits);
  expect(spawns).toBeGreaterThan(1000);
  expect(spawns).toBeLessThan(3000);
});
