import { expect, test } from 'vitest';
import { readJsonLines } from '../../../core/testing/play';
import { emberhall } from '../testing/shell';

const recorded = readJsonLines(
  new URL('../../../core/modes/2048/fixtures/moves.jsonl', import.meta.url),
);
const lineOf = ({ board }) => JSON.stringify({ board });

test('depth 0 prints all 600 recorded lines, character for character', async () => {
  const { stdout } = await emberhall('analyse 2048 --depth 0', ...recorded.map(lineOf));
  expect(stdout.trimEnd().split('\n')).toEqual(recorded.map((line) => JSON.stringify(line)));
});

test('a search values each legal direction, and names the best', async () => {
  const open = recorded.find(({ left, right }) => left.moved && !right.moved);
  const stuck = recorded.find(({ over }) => over);
  const { stdout } = await emberhall('analyse 2048 --depth 1', lineOf(open), '', lineOf(stuck));
  const [searched, over] = stdout.trimEnd().split('\n').map(JSON.parse);
  expect(searched).toMatchObject({ ...open, left: { ...open.left, value: expect.any(Number) } });
  expect(searched.right).not.toHaveProperty('value');
  const values = ['left', 'up', 'down'].flatMap((direction) => searched[direction].value ?? []);
  expect(searched[searched.best].value).toBe(Math.max(...values));
  expect(over).toEqual({ ...stuck, best: null });
});

test("a line's own depth overrides the flag", async () => {
  const [peer] = readJsonLines(
    new URL('../../../core/modes/2048/fixtures/positions.jsonl', import.meta.url),
  );
  const { stdout } = await emberhall('analyse 2048 --depth 0', JSON.stringify(peer));
  const found = JSON.parse(stdout);
  expect(found.down.value / peer.values.down).toBeCloseTo(1, 3);
  const shallow = await emberhall('analyse 2048 --depth 2', JSON.stringify({ ...peer, depth: 0 }));
  expect(JSON.parse(shallow.stdout)).not.toHaveProperty('best');
});

test.each([
  ['{"board":[[2,0,0],[0,0,0],[0,0,0]],"depth":-1}', '"depth" is wrong'],
  ['[[2,2', 'not JSON'],
  ['{"tiles":[]}', '"board" is wrong'],
  ['{"board":[[2,0,0],[0,0],[0,0,0]]}', 'a board is a square of 3, 4, 5 or 6 rows'],
  ['{"board":[[2,0,0],[0,3,0],[0,0,0]]}', '"board.1.1" is wrong: a tile is 2, 4, 8'],
])('%s stops the analysis at its line', async (bad, cause) => {
  const good = lineOf(recorded[0]);
  const { status, stdout, stderr } = await emberhall('analyse 2048 --depth 0', good, bad, good);
  expect([status, stdout]).toEqual([1, `${JSON.stringify(recorded[0])}\n`]);
  expect(stderr).toMatch(/^stdin:2: /);
  expect(stderr).toContain(cause);
});
