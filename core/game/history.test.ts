import { expect, test, vi } from 'vitest';
import { tiles } from '../modes/2048/mode';
import { after, legalMoves, NOON, start, wander } from '../testing/play';
import { branchGame, redo, undo } from './game';
import { canRedo, retell } from './history';
import { restore, toSave } from './saves/restore';
import { say } from './story';

const long = wander(start(tiles, { options: { size: 6 } }), 3000);

test('resuming replays no move, and undoing only a few', () => {
  const toEvent = vi.fn(long.rules.toEvent);
  let game = restore(toSave(long), [{ ...tiles, rulesets: [{ ...long.rules, toEvent }] }]);
  expect(toEvent.mock.calls.length).toBeLessThanOrEqual(5);
  toEvent.mockClear();
  for (let undone = 0; undone < 200; undone++) game = undo(game, NOON);
  expect(game.cursor).toBe(2800);
  expect(toEvent.mock.calls.length / 200).toBeLessThan(20);
});

test('a save holds few checkpoints and only the latest story', () => {
  expect(long.checkpoints.length).toBeLessThan(16);
  expect(long.story.flatMap(({ lines }) => lines).length).toBeLessThan(90);
});

test('older story is rebuilt as it was told', () => {
  const early = after(start(tiles, long.setup), long.moves.slice(0, 20));
  expect(retell(long, 0, 20)).toEqual(early.story);
});

test('a new move takes the place of those undone', () => {
  const undone = undo(undo(long, NOON), NOON);
  expect(canRedo(undone)).toBe(true);
  const other = legalMoves(undone).find((move) => move !== long.moves[undone.cursor]);
  const changed = after(undone, other);
  expect(changed.moves).toBe(long.moves.slice(0, -2) + other);
  expect(redo(changed, NOON)).toBeUndefined();
});

test('playing on from a point makes an assisted game that ends there', () => {
  const branch = branchGame(long, 40, { id: 'branch', at: NOON });
  expect(branch).toMatchObject({ id: 'branch', assisted: true, moves: long.moves.slice(0, 40) });
  expect(branch.position).toEqual(after(start(tiles, long.setup), branch.moves).position);
  expect(branch.result).toEqual({});
});

test('an enormous passage is saved with its middle left out', () => {
  const lines = Array.from({ length: 5000 }, (_, n) => say(`Line ${n}`));
  const [saved] = toSave({ ...long, story: [{ at: 3000, lines }] }).story;
  expect(saved.lines).toHaveLength(400);
  expect([0, 200, 399].map((index) => saved.lines[index].text)).toEqual([
    'Line 0',
    '(4,601 lines are left out here.)',
    'Line 4999',
  ]);
});
