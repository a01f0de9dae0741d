// These files were written by released versions. Never edit or regenerate one: add more.
import { expect, test } from 'vitest';
import { modes } from '../../modes/registry';
import { NOON, wander } from '../../testing/play';
import { releasedSaves } from '../../testing/saved-games';
import { overviewOf, undo } from '../game';
import { readSaveFile } from './import';
import { offersOf } from '../situation';

test.each(releasedSaves())('$name opens, replays to where it stood, and goes on', async (file) => {
  const written = JSON.parse(file.text);
  const read = await readSaveFile(file, modes);
  expect(read.problems).toBeUndefined();
  const game = read.content;
  expect(game).toMatchObject({
    cursor: written.cursor,
    result: written.merit,
    story: written.story,
  });
  const { outcome, finished, variant } = overviewOf(game);
  expect([outcome?.kind, finished, variant.key]).toEqual([
    written.standing.outcome?.kind,
    written.standing.finished,
    written.standing.variant.key,
  ]);
  expect(offersOf(undo(game, NOON))).not.toEqual([]);
  expect(wander(game, 1).cursor).toBe(game.cursor + (finished ? 0 : 1));
});
