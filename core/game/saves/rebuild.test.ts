import { expect, test } from 'vitest';
import { tiles } from '../../modes/2048/mode';
import { modes } from '../../modes/registry';
import { NOON, start, wander } from '../../testing/play';
import { undo } from '../game';
import { rebuild, restore, toSave } from './restore';
import { DamagedError } from './stored';

test.each(modes)('a $title save with a bad position is rebuilt, undone moves and all', (mode) => {
  const save = toSave(undo(wander(start(mode), 20), NOON));
  const damaged = {
    ...save,
    position: { phase: 'nowhere' },
    checkpoints: [{ at: 1, position: 0 }],
  };
  expect(() => restore(damaged, modes)).toThrow(DamagedError);
  expect(toSave(rebuild(damaged, modes))).toMatchObject({ ...save, story: expect.any(Array) });
});

test('a rebuilt game stops before an illegal move, or one that the rules get wrong', () => {
  const save = toSave(wander(start(tiles), 40));
  const illegal = { ...save, moves: `${save.moves.slice(0, 30)}x${save.moves.slice(31)}` };
  expect(rebuild(illegal, modes)).toMatchObject({ cursor: 30, moves: save.moves.slice(0, 30) });

  const faulty = {
    ...tiles,
    rulesets: [{ ...tiles.rulesets[0], isConsistent: ({ score }) => score < 100 }],
  };
  const rebuilt = rebuild(save, [faulty]);
  expect(restore(toSave(rebuilt), [faulty]).position.score).toBeLessThan(100);
  expect(wander(start(tiles), rebuilt.cursor + 1).position.score).toBeGreaterThanOrEqual(100);
});
