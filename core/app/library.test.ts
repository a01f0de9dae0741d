import { describe, expect, test } from 'vitest';
import { exportRequest } from '../bridge';
import { mustLoad } from '../content/source';
import { dailyIdentity } from '../game/daily';
import { toSave, toSummary } from '../game/saves/restore';
import { tiles } from '../modes/2048/mode';
import { dungeon } from '../modes/dungeon/mode';
import { troll } from '../modes/troll/mode';
import { legalMoves, NOON, start, wander } from '../testing/play';
import { TEMPLATES } from '../workshop/templates/templates';
import { launch, launchIn } from './testing/fake-app';

const midway = wander(start(tiles), 6);
const lost = wander(start(tiles, { id: 'lost', seed: 'other' }), 1000);
const textOf = (game, change?) => JSON.stringify({ ...toSave(game), ...change });
const idsOf = (games) => games.map(({ id }) => id);
const task = (type, details) => ({ type: 'task', task: { type, ...details } });
const fromLibrary = (id) => ({ type: 'play', source: { from: 'library', id } });
const DOOR = { type: 'enterDoor', modeId: '2048' };
const DAILY = { type: 'play', source: { from: 'daily', modeId: '2048' } };
const daily = wander(start(tiles, dailyIdentity(tiles, new Date(NOON + 60_000))), 9);

describe('deleted games', () => {
  test('have a list, from which they are restored, or removed for good after a question', async () => {
    const app = await launch({ games: [midway, lost] });
    for (const summary of app.context.games) await app.send(task('delete', { summary }));
    await app.input('deleted');
    expect([app.screen, idsOf(app.context.deleted)]).toEqual(['deleted', ['game', 'lost']]);
    await app.send(task('undelete', { id: 'game' }));
    const remove = { type: 'showDialog', dialog: { kind: 'remove', games: app.context.deleted } };
    await app.send(remove);
    await app.input('leave');
    expect(idsOf(app.context.deleted)).toEqual(['lost']);
    await app.send(remove);
    await app.send({ type: 'confirm' });
    expect(app.context).toMatchObject({ games: [{ id: 'game' }], deleted: [], subject: undefined });
  });

  test('a daily game that was removed for good is begun again only as assisted', async () => {
    const app = await launch({ games: [daily] });
    await app.send(task('delete', { summary: toSummary(daily) }));
    await app.send(task('remove', { ids: [daily.id] }));
    await app.send(DAILY);
    expect(app.context.game).toMatchObject({ id: daily.id, cursor: 0, assisted: true });
  });
});

test('a daily game whose file has just arrived is continued, and not begun again', async () => {
  const app = await launch();
  app.main.saves.set(daily.id, textOf(daily));
  await app.send(DAILY);
  expect([app.context.game.cursor, app.saved()]).toEqual([9, toSave(daily)]);
});

test('a door continues the game last opened, whatever the clock said', async () => {
  const ahead = { ...midway, id: 'ahead', playedAt: NOON + 1e10 };
  const app = await launch({ games: [ahead, midway, lost] });
  for (const [id, behindDoor] of [
    ['ahead', 'ahead'],
    ['game', 'game'],
    ['lost', 'game'],
  ]) {
    await app.send(fromLibrary(id));
    await app.input('hall');
    await app.send(task('rename', { id: 'ahead', name: 'Renamed' }));
    await app.send(DOOR);
    expect(app.context.game.id).toBe(behindDoor);
  }
});

test('a game joins the library with its first move', async () => {
  const app = await launch();
  await app.begin('2048');
  await app.input('hall');
  expect(app.context.games).toEqual([]);
  await app.begin('2048');
  app.play(legalMoves(app.context.game)[0]);
  await app.input('undo', 'hall');
  expect(app.context.games).toMatchObject([{ cursor: 0 }]);
});

test('a name that is cut short keeps whole characters, in a copy and in a file name', async () => {
  const family = '👨‍👩‍👧';
  const game = { ...lost, name: 'x'.repeat(51) + family };
  const app = await launch({ games: [game] });
  await app.send(task('copy', { summary: toSummary(game) }));
  expect(app.context.games[0].name).toBe(`Copy of ${'x'.repeat(51)}`);
  expect(exportRequest(`.${family.repeat(20)}.json`, '').name).toBe(`-${family.repeat(9)}.json`);
});

describe('a save that its mode refuses', () => {
  const position = { ...midway.position, board: [3] };
  const moves = `${midway.moves.slice(0, 4)}xl`;

  test.each([
    ['is rebuilt from its moves', { position }, { position }, 6, 'all of its moves'],
    ['is rebuilt as far as they are legal', { moves }, { moves }, 4, 'the first 4 of its 6 moves'],
    ["is rebuilt from its copy's moves, if they go further", { moves }, {}, 6, 'all of its moves'],
  ])('%s, and says so', async (_how, damage, damageToCopy, cursor, told) => {
    const app = await launch({ games: [midway] });
    app.main.saves.set('game', textOf(midway, damage));
    app.main.lastGoodCopies.set('game', textOf(midway, damageToCopy));
    await app.send(DOOR);
    const { position } = wander(start(tiles), cursor);
    expect(app.context.game).toMatchObject({ id: 'game', position, assisted: false });
    expect(app.saved()).toMatchObject({ cursor, position, merit: midway.result });
    expect(app.notices).toEqual([expect.stringContaining(told)]);
    expect(app.main.asked).toContainEqual(['preserveGame', 'game']);
  });
});

describe('closing on moves that cannot be saved', () => {
  async function askedOnClosing() {
    const app = await launchIn(midway);
    app.main.failure = 'the disk is full';
    await app.input('closing');
    expect([app.state.window, app.context.savingFailure]).toEqual([
      { unsaved: 'asking' },
      'the disk is full',
    ]);
    return app;
  }

  test.each([
    ['keep playing', { type: 'leave' }, false, false],
    ['close anyway', { type: 'closeAnyway' }, false, true],
    ['export', { type: 'backUpAndClose' }, { leftOut: [] }, true],
    ['export, and cancel that', { type: 'backUpAndClose' }, null, false],
    ['export, and read what was left out', { type: 'backUpAndClose' }, { leftOut: ['it'] }, false],
  ])('asks, and the player may %s', async (_choice, answer, isExported, isClosed) => {
    const app = await askedOnClosing();
    app.main.handlers.exportBackup = () => isExported;
    await app.send(answer);
    expect(app.main.isClosed).toBe(isClosed);
  });

  test('goes ahead once the disk has caught up', async () => {
    const app = await askedOnClosing();
    app.main.failure = null;
    await app.send({ type: 'saving', failure: null });
    expect(app.main.isClosed).toBe(true);
  });
});

test('a backup that leaves something out names it, and does not claim everything', async () => {
  const app = await launch();
  app.main.handlers.exportBackup = () => ({ leftOut: ['the file drafts/later.json'] });
  await app.input('backUp');
  expect(app.notices).toEqual([
    'The backup is written, but without the file drafts/later.json, which could not be read.',
  ]);
});

describe('what comes from elsewhere', () => {
  const opened = (change) => ({ type: 'files', opened: { files: [], problems: [], ...change } });
  const filesOf = (...games) => games.map((game) => ({ name: 'save', text: textOf(game) }));

  test('a folder of saves is imported once, and the player is told what was new', async () => {
    const app = await launch({ games: [midway] });
    const files = filesOf(midway, lost, wander(start(troll), 1));
    const [first] = (await app.input(opened({ files }))).notices;
    await app.input(opened({ files }));
    expect([app.screen, app.context.games.length]).toEqual(['library', 3]);
    expect([first, ...app.notices]).toEqual([
      '2 games were added and 1 game was here already.',
      '3 games were here already.',
    ]);
  });

  test('later moves of the game in play are taken into it', async () => {
    const app = await launchIn(midway);
    await app.input(opened({ files: filesOf(wander(start(tiles), 9)) }));
    expect(app.context.game).toMatchObject({ id: 'game', cursor: 9, assisted: true });
  });

  test('a save without its pictures says so, and its piece is not shelved', async () => {
    const pictures = [{ name: 'gate', data: `@${'a'.repeat(40)}` }];
    const content = {
      ...mustLoad(dungeon.format.load([{ name: '', text: TEMPLATES.dungeon }])),
      pictures,
    };
    const game = wander(start(dungeon, { content }), 1);
    const app = await launch();
    await app.input(opened({ files: filesOf(game, lost) }));
    expect(app.notices.at(-1)).toContain('1 game came without pictures');
    await app.input(opened({ files: filesOf(game) }));
    expect(app.notices.at(-1)).toContain('plays without 1 of its pictures');
    await app.send({ type: 'showDialog', dialog: { kind: 'opened', modeId: 'dungeon' } });
    expect(app.main.shelf.editions).toEqual([]);
  });

  test('a faulty backup is refused without leaving the game', async () => {
    const app = await launchIn(midway);
    app.main.handlers.checkBackup = () => 'it is empty';
    await app.input(opened({ backups: [{ name: 'mine' }] }));
    expect(app.state).toMatchObject({ screen: { playing: '2048' }, dialog: { open: 'problems' } });
    expect(app.context.subject.problems[0].message).toContain('it is empty. Nothing was changed.');
  });

  test('a merge shows its progress, and says so if it stops half way', async () => {
    const app = await launch();
    let shown;
    app.main.handlers.mergeBackup = async () => {
      await null;
      app.main.tell({ type: 'progress', percent: 40 });
      shown = app.context.work;
      return { games: { added: 7 }, settings: app.main.settings, failure: 'the disk is full' };
    };
    await app.input(opened({ backups: [{ name: 'mine' }] }));
    expect([shown, app.context.work]).toEqual([{ label: 'Merging mine', percent: 40 }, undefined]);
    expect(app.notices).toEqual([
      expect.stringMatching(/only in part, because the disk is full.* 7 games were added/),
    ]);
  });

  test('a backup is merged with no game open, and its settings apply at once', async () => {
    const app = await launchIn(midway);
    app.main.handlers.mergeBackup = () => ({
      games: { advanced: app.main.place ? 0 : 1 },
      settings: { ...app.main.settings, theme: 'light' },
    });
    await app.input(opened({ backups: [{ name: 'mine' }] }));
    expect([app.screen, app.context.settings.theme]).toEqual(['library', 'light']);
    expect(app.notices).toEqual([
      expect.stringMatching(/^Merged mine.* 1 game was brought up to date/),
    ]);
  });
});
