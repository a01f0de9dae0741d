import { describe, expect, test } from 'vitest';
import { seek } from '../../game/history';
import { tilesCoach } from '../../modes/2048/classic/coach/coach';
import { tiles } from '../../modes/2048/mode';
import { gameOn, ONE_MOVE_FROM_WINNING } from '../../modes/2048/testing/boards';
import { format } from '../../modes/dungeon/content/format';
import { dungeon } from '../../modes/dungeon/mode';
import { raid } from '../../modes/raid/mode';
import { scenarioOf } from '../../modes/raid/testing/battles';
import { after, afterTyping, start, wander } from '../../testing/play';
import { currentAnswer } from './session.queries';
import { launch, launchIn } from '../testing/fake-app';

const snapshotOf = (app) => app.session.getSnapshot();
const gameOf = (app) => snapshotOf(app).context.game;
const drive = (app, kind, pauseMs) =>
  app.session.send({ type: 'drive', driver: { kind, pauseMs } });

test('it emits what happened, and an illegal move, undo or redo changes nothing', async () => {
  const app = await launchIn(gameOn(ONE_MOVE_FROM_WINNING));
  const before = gameOf(app);
  const news = [];
  app.session.on('*', ({ type, what, outcome }) =>
    news.push([type, what ?? outcome?.kind].join(' ').trim()),
  );
  app.play('k');
  await app.input('undo', 'redo');
  expect(gameOf(app)).toBe(before);
  app.play('l');
  expect(news).toEqual(['refused move', 'refused undo', 'refused redo', 'moved', 'ended won']);

  const other = await launchIn(wander(start(tiles), 2));
  other.session.on('*', ({ type, game }) => news.push([type, game.cursor]));
  await other.input('undo', 'redo');
  expect(news.slice(5)).toEqual([
    ['undone', 1],
    ['moved', 2],
  ]);
});

describe('the clock', () => {
  const text = `emberhall: dungeon
title: The Ceiling
endings:
  - { id: out, outcome: won, title: Out, text: Daylight. }
  - { id: flat, outcome: lost, title: Flat, text: Flattened. }
dungeons:
  - name: Below
    rooms:
      - { id: door, text: A door., choices: [{ label: Enter, goto: trap }] }
      - id: trap
        text: It is coming down!
        timer: { seconds: 5, late: { end: flat } }
        choices: [{ label: Jump, end: out }]
`;
  const outside = start(dungeon, format.load([{ name: 'ceiling.yaml', text }]));
  const inside = afterTyping(outside, '1');
  const clockOf = (app) => [snapshotOf(app).value.clock, snapshotOf(app).context.leftMs];

  test('it runs when the danger is seen to come, and plays the timeout as a saved move', async () => {
    const app = await launchIn(outside);
    expect(clockOf(app)[0]).toBe('off');
    app.play(inside.moves);
    app.wait(4900);
    app.play(['nonsense']);
    expect(clockOf(app)).toEqual(['running', 100]);
    app.wait(100);
    expect([clockOf(app)[0], app.saved().moves.at(-1)]).toEqual(['off', 'timeout']);
  });

  test('after a resume or an undo it waits until the player is ready', async () => {
    const app = await launchIn(inside);
    for (let round = 0; round < 2; round++) {
      app.wait(60_000);
      expect(clockOf(app)).toEqual(['awaitingReady', 5000]);
      app.session.send({ type: 'ready' });
      app.wait(5000);
      expect(gameOf(app).position.phase).toBe('defeat');
      await app.input('undo');
    }
  });

  test('it stops for a dialog or another window, and obeys the setting', async () => {
    const app = await launchIn(inside);
    const expectAfter = (milliseconds, ...clock) => {
      app.wait(milliseconds);
      expect(clockOf(app)).toEqual(clock);
    };
    app.session.send({ type: 'ready' });
    expectAfter(2000, 'running', 3000);
    await app.send({ type: 'attention', isAway: true });
    expectAfter(60_000, 'paused', 3000);
    await app.send({ type: 'attention', isAway: false });
    expectAfter(1000, 'running', 2000);
    await app.input('settings');
    await app.send({ type: 'changeSettings', change: { volume: 0 } });
    expectAfter(60_000, 'paused', 2000);
    await app.send({ type: 'changeSettings', change: { timedPrompts: 'triple' } });
    expectAfter(0, 'awaitingReady', 15_000);
    await app.send({ type: 'changeSettings', change: { timedPrompts: 'unlimited' } });
    await app.input('leave');
    expectAfter(600_000, 'off', Infinity);
    expect(gameOf(app).cursor).toBe(1);
  });

  test('a sleeping computer costs one tick', async () => {
    const app = await launchIn(outside);
    app.play(inside.moves);
    app.clock.increment(3_600_000);
    expect(clockOf(app)).toEqual(['running', 4900]);
  });

  test('it never runs in a replay', async () => {
    const app = await launch({ games: [{ ...inside, assisted: true }] });
    await app.send({ type: 'study', source: { from: 'library', id: inside.id } });
    app.session.send({ type: 'seek', cursor: 1 });
    expect([gameOf(app).position.phase, clockOf(app)[0]]).toEqual(['hurrying', 'off']);
  });
});

describe('the coach', () => {
  test('no move waits for it, it is asked only the newest question, and no old answer shows', async () => {
    const [before, now] = [30, 42].map((count) => wander(start(tiles), count));
    const app = await launchIn(before);
    await app.input('coach');
    app.play(now.moves.slice(30));
    expect([gameOf(app).position, app.coaches.workers[0].inbox.length]).toEqual([now.position, 1]);
    await app.coaches.answer();
    expect([currentAnswer(snapshotOf(app).context), gameOf(app).assisted]).toEqual([
      undefined,
      false,
    ]);
    await app.coaches.answer();
    const { advice } = currentAnswer(snapshotOf(app).context);
    expect(advice).toEqual(tilesCoach.advise(now.position, now.setup, 'hint'));
    expect([app.saved().assisted, app.coaches.workers[0].inbox]).toEqual([true, []]);
  });

  test('an answer that judges nothing costs nothing, and nor does a failure', async () => {
    const app = await launchIn(start(dungeon));
    await app.input('coach');
    await app.coaches.answer();
    expect(currentAnswer(snapshotOf(app).context).advice.choices).toEqual([]);
    app.play([afterTyping(start(dungeon), '2').moves[0]]);
    app.coaches.workers[0].hear({ type: 'failed', cause: 'no memory' });
    expect([currentAnswer(snapshotOf(app).context).failure, gameOf(app).assisted]).toEqual([
      'no memory',
      false,
    ]);
  });
});

describe('automatic play', () => {
  async function autoplaying(game) {
    const app = await launchIn(game);
    await app.input('coach');
    drive(app, 'coach', 600);
    return Object.assign(app, {
      async think(milliseconds) {
        for (let round = 0; round < 2; round++) await app.coaches.answer();
        app.wait(milliseconds);
        return gameOf(app).cursor - game.cursor;
      },
    });
  }

  test('the coach keeps its pace, waits behind a dialog, and scores nothing', async () => {
    const own = wander(start(tiles, { options: { size: 3 } }), 12);
    const app = await autoplaying(own);
    expect([await app.think(580), await app.think(20), await app.think(600)]).toEqual([0, 1, 2]);
    await app.input('help');
    expect(await app.think(6000)).toBe(2);
    await app.input('leave');
    expect(await app.think(600)).toBe(3);
    expect(app.saved()).toMatchObject({ autoplayed: true, merit: own.result });
  });

  test.each(['undo', 'coach'])('"%s" takes the game back from the coach', async (command) => {
    const app = await autoplaying(wander(start(tiles), 3));
    await app.think(600);
    await app.input(command);
    expect([snapshotOf(app).value.driver, await app.think(6000)]).toEqual([
      'player',
      command === 'undo' ? 0 : 1,
    ]);
  });

  test('a win waits for the player', async () => {
    const app = await autoplaying(gameOn(ONE_MOVE_FROM_WINNING));
    expect([await app.think(600), await app.think(600), gameOf(app).position.phase]).toEqual([
      1,
      1,
      'won',
    ]);
  });

  test('a script pauses, stops at an undo, plays to the end, and scores as the player’s own', async () => {
    const app = await launchIn(
      start(raid, { content: scenarioOf({ playerScript: 'Wren;attack;Ogre' }) }),
    );
    const cursorAfter = (milliseconds) => (app.wait(milliseconds), gameOf(app).cursor);
    drive(app, 'script', 700);
    expect([cursorAfter(680), cursorAfter(720)]).toEqual([0, 2]);
    app.session.send({ type: 'takeOver' });
    expect(cursorAfter(5000)).toBe(2);
    drive(app, 'script', 40);
    await app.input('undo');
    expect(cursorAfter(5000)).toBe(1);
    drive(app, 'script', 40);
    app.wait(5000);
    expect([gameOf(app).position.phase, snapshotOf(app).value.driver]).toEqual([
      'defeat',
      'player',
    ]);
    expect(app.saved().autoplayed).toBe(false);
  });

  test('a raid with no script has none to play', async () => {
    const app = await launchIn(after(start(raid), ['y']));
    drive(app, 'script', 40);
    expect(snapshotOf(app).value.driver).toBe('player');
  });

  test('a replay runs to its end, and jumps anywhere before and after it has been indexed', async () => {
    const game = wander(start(tiles, { options: { size: 5 } }), 250);
    const app = await launch({ games: [{ ...game, assisted: true }] });
    await app.send({ type: 'study', source: { from: 'library', id: game.id } });
    for (const state of ['indexing', 'indexed']) {
      expect(snapshotOf(app).value.game).toEqual({ recorded: state });
      for (const [wanted, cursor] of [
        [230, 230],
        [-1, 0],
        [999, 250],
        [101, 101],
        [247, 247],
      ]) {
        app.session.send({ type: 'seek', cursor: wanted });
        expect(gameOf(app).position).toEqual(seek(game, cursor).position);
      }
      app.wait(100);
    }
    drive(app, 'replay', 600);
    app.wait(1200);
    expect([gameOf(app).cursor, gameOf(app).happened.length > 0]).toEqual([249, true]);
    app.wait(6000);
    expect([gameOf(app).cursor, snapshotOf(app).value.driver]).toEqual([250, 'player']);
  });
});
