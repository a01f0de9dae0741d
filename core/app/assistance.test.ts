import { describe, expect, test } from 'vitest';
import { seek } from '../game/history';
import { toSave, toSummary } from '../game/restore';
import { tiles } from '../modes/2048/mode';
import { start, wander } from '../testing/play';
import { launch, launchIn } from './testing/fake-app';

const midway = wander(start(tiles), 6);
const lost = wander(start(tiles), 1000);
const WAYS = {
  study: ({ id }) => ({ type: 'study', source: { from: 'library', id } }),
  branch: (game) => ({ type: 'play', source: { from: 'branch', game: seek(game, 2) } }),
  copy: (game) => ({ type: 'chore', chore: { type: 'copy', summary: toSummary(game) } }),
  seed: ({ setup: { seed } }) => ({
    type: 'play',
    source: { from: 'form', modeId: '2048', choices: { seed } },
  }),
};
const WENT_ON = {
  study: (app) => app.context.shown === 'study',
  branch: (app) => app.context.game.cursor === 2,
  copy: (app) => app.main.saves.size === 2,
  seed: (app) => app.context.game.cursor === 0,
};

describe.each(Object.keys(WAYS))('a %s', (way) => {
  test('of an unfinished game is asked about first, and then makes it assisted', async () => {
    const app = await launchIn(midway);
    await app.send(WAYS[way](midway));
    expect(app.context.dialog).toMatchObject({ kind: 'assist', way, summary: { id: 'game' } });
    await app.input('leave');
    expect([WENT_ON[way](app), app.saved('game')]).toEqual([false, toSave(midway)]);

    await app.send(WAYS[way](midway));
    await app.send({ type: 'confirm' });
    expect(WENT_ON[way](app)).toBe(true);
    expect(app.saved('game')).toEqual({ ...toSave(midway), assisted: true });
  });

  test.each([
    ['a finished', lost],
    ['an assisted', { ...midway, assisted: true }],
  ])('of %s game asks and changes nothing', async (_kind, game) => {
    const app = await launchIn(game);
    await app.send(WAYS[way](game));
    expect([WENT_ON[way](app), app.saved('game')]).toEqual([true, toSave(game)]);
  });
});

test('going back to the original after a replay from the library finds it assisted', async () => {
  const app = await launch({ games: [midway] });
  await app.send(WAYS.study(midway));
  await app.send({ type: 'confirm' });
  await app.send(WAYS.branch(midway));
  expect(app.context.game.cursor).toBe(2);
  await app.send({ type: 'play', source: { from: 'library', id: 'game' } });
  expect(app.context.game).toMatchObject({ cursor: 6, assisted: true });
});

test('the game in play is assisted in a study of it from memory', async () => {
  const other = await launchIn(midway);
  await other.send({ type: 'study', source: { from: 'memory', game: midway } });
  await other.send({ type: 'confirm' });
  expect([other.context.shown, other.context.game.assisted]).toEqual(['study', true]);
});
