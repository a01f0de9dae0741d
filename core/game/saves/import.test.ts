import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tiles } from '../../modes/2048/mode';
import { modes } from '../../modes/registry';
import { start, wander } from '../../testing/play';
import { overviewOf } from '../game';
import { readSaveFile } from './import';
import { openSave, toSave } from './restore';
import { DamagedError, TooNewError } from './stored';

const read = (text) => readSaveFile({ name: 'game.emberhall', text }, modes);
const sound = toSave(wander(start(tiles), 40));

test.each([
  [{ version: 2 }, 'saved by a newer version'],
  [{ rulesVersion: 99 }, 'saved by a newer version'],
  [{ mode: 'chess' }, 'no game called "chess"'],
  [{ id: '../../outside' }, '"id" is wrong'],
  [{ cursor: 41 }, 'cursor lies beyond its last move'],
  [{ moves: `x${sound.moves.slice(1)}` }, '"x" is not a move in 2048'],
  [{ moves: `k${sound.moves.slice(1)}` }, 'move 1 is illegal'],
  [{ options: { size: 5 } }, '"position" does not fit this game'],
  [{ position: { ...sound.position, score: 1e6 } }, 'moves do not lead to its position'],
  [{ position: { ...sound.position, phase: 'sliding' } }, '"position.phase" is wrong'],
])('a save with %j is refused with the cause', async (change, cause) => {
  expect((await read(JSON.stringify({ ...sound, ...change }))).problems[0].message).toContain(
    cause,
  );
});

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

function replaced(save, path, value) {
  const copy = JSON.parse(JSON.stringify(save));
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
  return JSON.stringify(copy);
}

describe.each(modes.map((mode) => [mode.title, mode]))('a mangled %s save', (_title, mode) => {
  const save = toSave(wander(start(mode), mode.id === 'troll' ? 0 : 18));
  const text = JSON.stringify(save);
  // Part by part, or nearly every change would fall in the long content and story.
  const places = Object.entries(save).map(([key, part]) =>
    fc.constantFrom(...pathsIn(part, [key])),
  );
  const positions = fc.constantFrom(...pathsIn(save.position, ['position']));
  const oddities = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    1,
    7,
    1e9,
    '',
    'constructor',
    [],
    {},
    true,
  );
  const mangled = fc.oneof(
    fc.nat(text.length - 1).map((length) => text.slice(0, length)),
    ...[fc.oneof(...places), positions, positions].map((paths) =>
      fc.tuple(paths, oddities).map(([path, value]) => replaced(save, path, value)),
    ),
  );

  test('is refused with a cause, or opens and can be played', async () => {
    await fc.assert(
      fc.asyncProperty(mangled, async (damaged) => {
        let game;
        try {
          game = await openSave(damaged, modes);
        } catch (error) {
          expect([DamagedError, TooNewError]).toContain(error.constructor);
          expect((await read(damaged)).problems[0].message).toContain(error.message);
          return;
        }
        expect(overviewOf(wander(game, 3)).description).not.toBe('');
      }),
      { seed: 6, numRuns: 250 },
    );
  });
});
