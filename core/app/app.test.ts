import { describe, expect, test } from 'vitest';
import { seek } from '../game/history';
import { toSave, toSummary } from '../game/saves/restore';
import { tiles } from '../modes/2048/mode';
import { raid } from '../modes/raid/mode';
import { modes } from '../modes/registry';
import { troll } from '../modes/troll/mode';
import { after, legalMoves, start, wander } from '../testing/play';
import { launch, launchIn, startApp } from './testing/fake-app';

const midway = wander(start(tiles), 6);
const lost = wander(start(tiles, { id: 'lost' }), 1000);
const press = (name) => ({ type: 'press', names: [name], isRepeat: false });
const fromLibrary = (id, type = 'play') => ({ type, source: { from: 'library', id } });
const opened = (...files) => ({ type: 'files', opened: { files, problems: [] } });
const fileOf = (game) => ({ name: 'game.emberhall', text: JSON.stringify(toSave(game)) });

describe('screens', () => {
  test('the hall loads no mode, and each door loads its own and plays it in its own state', async () => {
    const app = await launch();
    expect([app.screen, app.loadedModes.size]).toEqual(['hall', 0]);
    for (const [loaded, { id }] of modes.entries()) {
      await app.send({ type: 'enterDoor', modeId: id });
      expect([app.screen, app.context.room.modeId, app.loadedModes.size]).toEqual([
        'room',
        id,
        loaded + 1,
      ]);
      await app.begin(id);
      expect(app.state.screen).toEqual({ playing: id });
      app.play([legalMoves(app.context.game)[0]]);
      expect(app.saved()).toMatchObject({ mode: id, cursor: 1, assisted: false });
      expect(app.main.place).toBe(app.context.game.id);
      await app.input('leave');
      expect(app.main.place).toBeNull();
    }
  });

  test('it opens where it was closed, and writes nothing until something changes', async () => {
    const app = await launchIn(midway);
    expect(app.context.game.position).toEqual(midway.position);
    expect(app.main.asked.map(([channel]) => channel).sort()).toEqual([
      'launch',
      'listening',
      'loadGame',
    ]);
  });

  test('a new game leaves the old in the library, and a door leads to the latest unfinished', async () => {
    const app = await launch({ games: [start(tiles, { id: 'old' }), midway, lost] });
    await app.send({ type: 'enterDoor', modeId: '2048' });
    expect(app.context.game.id).toBe(midway.id);
    await app.send({ type: 'play', source: { from: 'again', game: app.context.game } });
    expect(app.context.game).toMatchObject({ cursor: 0, assisted: false });
    expect(app.context.game.setup.seed).not.toBe(midway.setup.seed);
    expect(app.context.games[0]).toMatchObject(toSummary(midway));
    await app.input('hall');
    expect(app.context.game).toBeUndefined();
  });

  test('a typed seed is assisted', async () => {
    const app = await launch();
    await app.send({
      type: 'play',
      source: { from: 'form', modeId: '2048', choices: { seed: 'test' } },
    });
    expect(app.context.game).toMatchObject({ assisted: true, position: seek(midway, 0).position });
  });

  test('a day that was chosen stays open until Today is asked for afresh', async () => {
    const app = await launch();
    await app.send({ type: 'openDay', date: '2025-12-24' });
    expect([app.screen, app.context.day]).toEqual(['today', '2025-12-24']);
    await app.input('hall', 'today');
    expect([app.screen, app.context.day]).toEqual(['today', undefined]);
  });

  test('the daily game goes by the date, is unassisted, and is begun only once', async () => {
    const app = await launch();
    const daily = (modeId) => app.send({ type: 'play', source: { from: 'daily', modeId } });
    for (const modeId of ['dungeon', 'adventure', '2048', '2048']) {
      await daily(modeId);
      expect(app.context.game.name).toMatch(/^Daily game, 2026-01-0[12]$/);
    }
    const { id, setup, assisted } = app.context.game;
    expect([id, assisted]).toEqual([setup.seed.replace('daily', 'daily-2048'), false]);
    app.play('lr');
    const { cursor } = app.context.game;
    await app.input('library');
    await app.send({ type: 'task', task: { type: 'delete', summary: app.context.games[0] } });
    expect(app.context.games).toEqual([]);
    await daily('2048');
    expect(app.context.game).toMatchObject({ id, cursor });
    expect(cursor).toBeGreaterThan(0);
    await app.input('library');
    expect(app.context.games).toHaveLength(1);
  });

  test('a replay takes no moves and saves nothing, and playing on from it makes a new game', async () => {
    const app = await launch({ games: [lost] });
    await app.send(fromLibrary('lost', 'study'));
    app.play(lost.moves[0]);
    await app.input('undo');
    app.session.send({ type: 'seek', cursor: 3 });
    expect([app.screen, app.main.place, app.saved('lost')]).toEqual(['study', null, toSave(lost)]);
    const { game } = app.session.getSnapshot().context;
    await app.send({ type: 'play', source: { from: 'branch', game } });
    expect(app.saved()).toMatchObject({ moves: lost.moves.slice(0, 3), assisted: true });
    expect(app.saved('lost')).toEqual(toSave(lost));
  });

  test('undo and redo are saved, and an ending brings the scores up to date', async () => {
    const app = await launchIn(seek(lost, 0));
    app.play(lost.moves);
    expect(app.context.scores.entries).toMatchObject([{ rank: [lost.position.score] }]);
    await app.input('undo', 'undo', 'redo');
    expect(app.saved()).toMatchObject({ cursor: lost.cursor - 1, assisted: true });
  });
});

describe('input', () => {
  /** Binds keys as the hall and the 2048 screen do. */
  function bindKeys(app) {
    app.actor.on('press', ({ names: [name] }) => {
      if (app.screen === 'hall' && name === '5')
        app.actor.send({ type: 'enterDoor', modeId: '2048' });
      else app.session?.send({ type: 'move', move: name });
    });
  }

  test('a door, moves and an undo count in order, though the app has not started', async () => {
    const app = startApp({ games: [seek(midway, 0)] });
    bindKeys(app);
    expect(app.state).toMatchObject({ screen: 'starting', input: 'holding' });
    await app.input(press('5'), ...[...midway.moves].map(press), 'undo');
    expect(app.saved()).toMatchObject({ moves: midway.moves, cursor: 5 });
  });

  test('moves typed while a game is read from the disk are played, and before closing', async () => {
    const app = await launch({ games: [seek(midway, 0)] });
    bindKeys(app);
    await app.input(press('5'), ...[...midway.moves].map(press), 'closing');
    expect(app.saved().cursor).toBe(6);
    expect(app.main.asked.at(-1)[0]).toBe('readyToClose');
  });

  test('a dialog that is chosen before the app has started still opens', async () => {
    expect((await startApp().input('help')).dialog).toBe('help');
  });

  test('a double click on a door opens its room, and starts nothing', async () => {
    const app = await launch();
    const door = { type: 'enterDoor', modeId: 'troll' };
    app.actor.send(door);
    await app.send(door);
    await app.send(door);
    expect([app.screen, app.main.saves.size]).toEqual(['room', 0]);
  });

  test('a held key that opens another game holds those behind it again', async () => {
    const app = startApp({ games: [midway], place: midway.id });
    const seen = [];
    app.actor.on('press', ({ names: [name] }) => {
      seen.push([name, app.context.game.id]);
      if (name === 'r') app.actor.send({ type: 'play', source: { from: 'again', game: midway } });
    });
    await app.input(press('r'), press('a'));
    expect(app.context.game.id).not.toBe(midway.id);
    expect(seen).toEqual([
      ['r', midway.id],
      ['a', app.context.game.id],
    ]);
  });
});

describe('dialogs', () => {
  test('one is open at a time: Settings takes the place of the raid’s report', async () => {
    const app = await launchIn(after(start(raid), ['y']));
    await app.send({ type: 'showDialog', dialog: { kind: 'report', game: app.context.game } });
    expect(app.dialog).toBe('report');
    await app.input('settings');
    expect([app.dialog, app.context.subject]).toEqual(['settings', { kind: 'settings' }]);
    await app.input('leave');
    expect(app).toMatchObject({ dialog: 'none', screen: 'playing' });
    await app.input('leave');
    expect(app.screen).toBe('hall');
  });

  test('nothing changes a game behind one', async () => {
    const app = await launchIn(midway);
    const presses = [];
    app.actor.on('press', (pressed) => presses.push(pressed));
    await app.input('help', 'undo', 'coach', press('a'), 'leave');
    expect([app.context.game.cursor, presses, app.coaches.workers]).toEqual([6, [], []]);
  });

  test('New game offers the modes in the hall, and in a game leads to its room', async () => {
    const app = await launch();
    await app.input('newGame');
    expect(app.dialog).toBe('chooseMode');
    await app.send({ type: 'room', modeId: 'troll' });
    expect([app.dialog, app.screen, [...app.loadedModes]]).toEqual(['none', 'room', ['troll']]);
    await app.begin('troll', { rules: 'safe' });
    await app.input('newGame');
    expect(app.context.room).toMatchObject({
      modeId: 'troll',
      last: { options: { rules: 'safe' } },
    });
    await app.send({ type: 'turnPage', chapter: 'troll' });
    expect([app.screen, app.context.chapter]).toEqual(['chronicle', 'troll']);
  });

  test('settings are saved as they change', async () => {
    const app = await launch({ settings: { volume: 5 } });
    await app.send({ type: 'changeSettings', change: { theme: 'light' } });
    expect(app.main.settings).toMatchObject({ theme: 'light', volume: 5 });
  });
});

describe('the coach', () => {
  test('it is asked for game by game, and its worker ends with the game’s screen', async () => {
    const app = await launchIn(midway, { games: [midway, start(troll, { id: 'cave' })] });
    const coach = () => app.session.getSnapshot().value.coach;
    await app.input('coach');
    await app.coaches.answer();
    expect([coach(), app.saved().assisted]).toEqual([{ attending: 'advising' }, true]);
    await app.send(fromLibrary('cave'));
    expect([coach(), app.coaches.workers[0].isStopped]).toEqual(['off', true]);
    await app.send(fromLibrary(midway.id));
    expect(coach()).toEqual({ attending: 'thinking' });
    await app.input('coach');
    expect(coach()).toBe('off');
  });

  test('before the first hint the player is told, once, what assisted means', async () => {
    const games = [midway, wander(start(troll, { id: 'cave', options: { rules: 'practice' } }), 0)];
    const app = await launchIn(midway, { games, settings: { knowsAssisted: false } });
    await app.input('coach', 'leave');
    expect([app.coaches.workers, app.saved().assisted]).toEqual([[], false]);
    await app.input('coach');
    expect(app.dialog).toBe('firstHint');
    await app.send({ type: 'confirm' });
    expect([app.coaches.workers.length, app.main.settings.knowsAssisted]).toEqual([1, true]);
    await app.send(fromLibrary('cave'));
    await app.input('coach');
    expect([app.dialog, app.coaches.workers.length]).toEqual(['none', 2]);
  });
});

describe('files', () => {
  test('one save opens as an assisted copy, and several go to the library', async () => {
    const app = await launchIn(midway);
    await app.input(opened(fileOf(lost)));
    expect(app.saved()).toMatchObject({ moves: lost.moves, assisted: true });
    await app.input(opened(fileOf(wander(lost, 0)), fileOf(wander(start(troll), 1))));
    expect(app).toMatchObject({ screen: 'library', dialog: 'none' });
  });

  test('a bad one among them is named, and nothing changes', async () => {
    const app = await launchIn(midway);
    const { session } = app;
    await app.input(
      opened(fileOf(lost), { name: 'new', text: JSON.stringify({ ...toSave(lost), version: 99 }) }),
    );
    expect(app.context.subject.problems).toMatchObject([{ file: 'new', message: /newer version/ }]);
    expect([[...app.main.saves.keys()], app.session]).toEqual([[midway.id], session]);
  });

  test('a dungeon opens its mode’s form, and a cancelled choice leaves that open', async () => {
    const app = await launch();
    const file = { name: 'crypt.yaml', text: 'emberhall: dungeon\n' };
    await app.input(opened(file), opened());
    expect(app.context.subject).toMatchObject({
      kind: 'opened',
      modeId: 'dungeon',
      files: [file],
    });
  });
});

describe('recovery', () => {
  const spoiled = (change) => JSON.stringify({ ...toSave(midway), ...change });

  test('while saving fails the player plays on, and the warning goes when it works again', async () => {
    const app = await launchIn(seek(midway, 0));
    app.main.tell({ type: 'saving', failure: 'the disk is full' });
    app.play(midway.moves);
    expect(app.context.savingFailure).toBe('the disk is full');
    app.main.tell({ type: 'saving', failure: null });
    expect(app.context.savingFailure).toBeUndefined();
    expect(app.saved().cursor).toBe(6);
  });

  test('a save that cannot even be rebuilt gives way to its last good copy', async () => {
    const app = await launch({ games: [midway] });
    app.main.lastGoodCopies.set('game', spoiled({}));
    app.main.saves.set('game', spoiled({ options: { size: 99 } }));
    await app.send(fromLibrary('game'));
    expect(app.context.game.position).toEqual(midway.position);
  });

  test('a save with newer rules is left untouched, and does not bar its door', async () => {
    const app = await launch({ games: [midway] });
    const text = spoiled({ rulesVersion: 99 });
    app.main.saves.set('game', text);
    await app.input('library');
    await app.send(fromLibrary('game'));
    expect([app.screen, app.notices]).toEqual([
      'library',
      [expect.stringContaining('newer version')],
    ]);
    await app.input('hall');
    await app.send({ type: 'enterDoor', modeId: '2048' });
    expect(app.screen).toBe('room');
    await app.begin('2048');
    app.play('lr');
    expect(app.state.screen).toEqual({ playing: '2048' });
    expect(app.main.saves.get('game')).toBe(text);
  });

  test('a place that is gone leads to the hall, and is forgotten', async () => {
    const app = await launch({ place: 'gone' });
    expect([app.screen, app.main.place]).toEqual(['hall', null]);
  });

  test('a passing notice goes with its screen, and any other stays until it is dismissed', async () => {
    const app = await launchIn(midway);
    app.main.tell({ type: 'notice', text: 'The window crashed.' });
    app.main.tell({ type: 'notice', text: 'The window crashed.' });
    await app.input('exportGame');
    expect(app.notices).toEqual(['The window crashed.', 'Exported "2048: 4×4".']);
    await app.input('hall');
    expect(app.notices).toEqual(['The window crashed.']);
    await app.send({ type: 'dismiss', id: app.context.notices[0].id });
    expect(app.notices).toEqual([]);
  });
});
