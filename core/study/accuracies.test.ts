import { expect, test } from 'vitest';
import { trollCoach } from '../modes/troll/classic/coach/coach';
import { troll } from '../modes/troll/mode';
import { after, NOON, start } from '../testing/play';
import { autoplay, undo } from '../game/game';
import { reviewGame } from './review';
import { accuraciesSchema, mergeAccuracies, NO_ACCURACIES, recordAccuracy } from './accuracies';

const record = (before, game) => recordAccuracy(before, game, reviewGame(game, trollCoach));
const safe = (id) => start(troll, { id, options: { rules: 'safe' } });
const fled = after(safe('fled'), 'n');

function won(game) {
  return game.position.phase === 'victory' ? game : won(after(game, 'y'));
}

test('each game has one entry, oldest first, however records are repeated or merged', () => {
  const [early, late] = [fled, won(safe('won'))].map((game) => record(NO_ACCURACIES, game));
  const merged = mergeAccuracies(late, early);
  expect(merged.entries).toMatchObject([
    { gameId: 'fled', mode: 'troll', accuracy: 0 },
    { gameId: 'won', accuracy: 100 },
  ]);
  expect(mergeAccuracies(early, late)).toEqual(merged);
  expect(record(merged, fled)).toEqual(merged);
  expect(accuraciesSchema.parse(JSON.parse(JSON.stringify(merged)))).toEqual(merged);
});

test('taking a blunder back does not mend the record', () => {
  const before = record(NO_ACCURACIES, fled);
  expect(record(before, won(undo(fled, NOON + 9)))).toEqual(before);
});

test('an unfinished, autoplayed or imported game is not counted', () => {
  for (const game of [
    after(safe('open'), 'y'),
    autoplay(safe('auto'), 'n', NOON),
    { ...fled, imported: true },
  ]) {
    expect(record(NO_ACCURACIES, game)).toEqual(NO_ACCURACIES);
  }
});

test('two plays of one daily game count once each, whichever id a merge gives them', () => {
  const id = 'daily-troll-2026-01-01';
  const here = won(safe(id));
  const there = { ...after(safe(id), 'n'), createdAt: NOON + 500, playedAt: NOON + 900 };
  const merged = mergeAccuracies(record(NO_ACCURACIES, here), record(NO_ACCURACIES, there));
  const studied = record(merged, { ...there, id: `${id}--0123abcd` });
  for (const { entries } of [merged, studied]) {
    expect(entries.map(({ accuracy }) => accuracy)).toEqual([100, 0]);
  }
});
