import { describe, expect, test } from 'vitest';
import { dailyIdentity } from '../game/daily';
import { branchGame, copyGame, redo, undo } from '../game/game';
import { seek } from '../game/history';
import { restore, toSave, toSummary, upToDate } from '../game/saves/restore';
import { parseSave, summaryOf } from '../game/saves/save';
import { asImported } from '../game/saves/save-merge';
import { tiles } from '../modes/2048/mode';
import { modes } from '../modes/registry';
import { foldScores } from '../records/fold';
import { NO_SCORES } from '../records/scores';
import { legalMoves, NOON, start, wander } from '../testing/play';
import { releasedSaves } from '../testing/saved-games';
import { launch, launchIn } from './testing/fake-app';

const midway = wander(start(tiles), 6);
const lost = wander(start(tiles), 1000);
const WAYS = {
  study: ({ id }) => ({ type: 'study', source: { from: 'library', id } }),
  branch: (game) => ({ type: 'play', source: { from: 'branch', game: seek(game, 2) } }),
  copy: (game) => ({ type: 'task', task: { type: 'copy', summary: toSummary(game) } }),
  seed: ({ setup: { seed } }) => ({
    type: 'play',
    source: { from: 'form', modeId: '2048', choices: { seed } },
  }),
};
const WENT_ON = {
  study: (app) => app.screen === 'study',
  branch: (app) => app.context.game.cursor === 2,
  copy: (app) => app.main.saves.size === 2,
  seed: (app) => app.context.game.cursor === 0,
};

describe.each(Object.keys(WAYS))('a %s', (way) => {
  test('of an unfinished game is asked about first, and then makes it assisted', async () => {
    const app = await launchIn(midway);
    await app.send(WAYS[way](midway));
    expect(app.context.subject).toMatchObject({ kind: 'assist', way, summary: { id: 'game' } });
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
  expect([other.screen, other.context.game.assisted]).toEqual(['study', true]);
});

describe('a daily game', () => {
  const identity = dailyIdentity(tiles, new Date(NOON + 60_000));
  const DAILY = { type: 'play', source: { from: 'daily', modeId: '2048' } };
  const rehearse = (app) => app.send(WAYS.seed({ setup: identity }));
  const task = (app, type, details) => app.send({ type: 'task', task: { type, ...details } });

  test('is unassisted when nothing else has its seed', async () => {
    const app = await launch({ games: [midway] });
    await app.send(DAILY);
    app.play(legalMoves(app.context.game)[0]);
    await app.input('hall');
    await app.send(DAILY);
    expect(app.context.game).toMatchObject({ id: identity.id, cursor: 1, assisted: false });
  });

  test('and Today’s game of the same mode leave each other unassisted', async () => {
    const app = await launch();
    const lock = { type: 'play', source: { ...DAILY.source, slot: 'lock' } };
    for (const event of [DAILY, lock, DAILY, lock]) {
      await (await app.input('hall')).send(event);
      app.play([legalMoves(app.context.game)[0]]);
      expect(app.context.game.assisted).toBe(false);
    }
    expect(app.main.saves.size).toBe(2);
  });

  test.each(['kept', 'deleted', 'removed', 'only looked at'])(
    'is assisted after a rehearsal that was %s',
    async (fate) => {
      const app = await launch();
      await rehearse(app);
      if (fate !== 'only looked at') app.play(legalMoves(app.context.game)[0]);
      await app.input('hall');
      const [summary] = app.context.games;
      if (['deleted', 'removed'].includes(fate)) await task(app, 'delete', { summary });
      if (fate === 'removed') await task(app, 'remove', { ids: [summary.id] });
      await app.send(DAILY);
      expect(app.saved(identity.id)).toMatchObject({ assisted: true });
      expect(app.notices.at(-1)).toContain('another game with the same seed');
      await app.input('hall');
      expect(app.context.notices.filter(({ text }) => text.includes('same seed'))).toEqual([]);
    },
  );

  test('is assisted if it was rehearsed while it lay deleted', async () => {
    const begun = wander(start(tiles, identity), 1);
    const app = await launch({ games: [begun] });
    await task(app, 'delete', { summary: toSummary(begun) });
    await rehearse(app);
    await app.send(DAILY);
    expect(app.context.game).toMatchObject({ cursor: 1, assisted: true });
  });

  const elsewhere = wander(
    start(tiles, { ...identity, id: `${identity.id}--0123abcd` }),
    1000,
    'B',
  );

  test.each([
    ['study', WAYS.study(elsewhere)],
    ['fork', { type: 'play', source: { from: 'library', id: elsewhere.id } }],
  ])('is asked about before a %s of its play elsewhere', async (way, event) => {
    const app = await launch({ games: [wander(start(tiles, identity), 1), elsewhere] });
    await app.send(event);
    expect(app.context.subject).toMatchObject({
      kind: 'assist',
      way,
      summary: { id: identity.id },
    });
    await app.send({ type: 'confirm' });
    expect([app.context.game.id, app.saved(identity.id).assisted]).toEqual([elsewhere.id, true]);
  });

  test('is assisted once it has been played to its end elsewhere', async () => {
    const app = await launch({ games: [wander(start(tiles, identity), 1), elsewhere] });
    await app.send(DAILY);
    expect(app.context.game).toMatchObject({ id: identity.id, assisted: true });
  });
});

describe('an import earns nothing', () => {
  const { text } = releasedSaves().find(({ name }) => name === 'v1/dungeon-won.emberhall');
  const imported = asImported(parseSave(text));
  const again = (game) => redo(undo(game, NOON), NOON);
  const elsewhere = { id: 'other', at: NOON };

  test.each([
    ['redone', again],
    ['copied and redone', (game) => again(restore(toSave(copyGame(game, elsewhere)), modes))],
    ['branched and played on', (game) => wander(branchGame(game, game.cursor - 9, elsewhere), 300)],
  ])('when it is %s', async (_how, change) => {
    for (const save of [imported, { ...imported, imported: undefined }]) {
      const summary = summaryOf(toSave(change(restore(await upToDate(save, modes), modes))));
      expect(foldScores(NO_SCORES, [summary])).toBe(NO_SCORES);
    }
  });
});
