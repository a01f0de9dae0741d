import { expect, test } from 'vitest';
import { raid } from '../modes/raid/mode';
import { after, NOON, start } from '../testing/play';
import { playRun, redo, undo } from './game';

const TURN = ['d0', 'h1', 'a0', 'a0'];
const before = after(start(raid), ['y', ...TURN]);
const run = playRun(before, TURN, NOON);

test('a run of moves ends where its moves do, and is undone and redone as one', () => {
  expect(run.position).toEqual(after(before, TURN).position);
  expect(run.happened.filter(({ type }) => type === 'heal')).toHaveLength(1);
  const undone = undo(run, NOON);
  expect(undone.position).toEqual(before.position);
  expect(undo(undone, NOON).cursor).toBe(before.cursor - 1);
  expect(redo(undone, NOON).position).toEqual(run.position);
});

test('moves played in place of an undone run are undone one at a time', () => {
  expect(undo(after(undo(run, NOON), TURN), NOON).cursor).toBe(run.cursor - 1);
});

test('a run with an illegal move, or with none, is refused whole', () => {
  expect(playRun(before, ['d0', 'y'], NOON)).toBeUndefined();
  expect(playRun(before, [], NOON)).toBeUndefined();
});
