import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { appMachine, waitingGame } from './app.machine';
import { toSummary } from './game/restore';
import { NO_SCORES } from './game/scores';
import { tiles } from './modes/2048/mode';
import { modes } from './modes/registry';
import { DEFAULT_SETTINGS } from './settings';
import { legalMoves, NOON, start, wander } from './testing/play';

function openApp() {
  const input = { settings: DEFAULT_SETTINGS, scores: NO_SCORES, games: [] };
  const app = createActor(appMachine, { input }).start();
  return (event) => {
    app.send(event);
    return app.getSnapshot();
  };
}

test('every state is reached, and each mode runs in its own', () => {
  const send = openApp();
  const visited = ['showLibrary', 'showScores', 'showHall'].map((type) => send({ type }).value);
  visited.push(send({ type: 'watch', game: start(tiles) }).value);
  for (const mode of modes) {
    const game = start(mode, { id: mode.id });
    visited.push(send({ type: 'play', game }).value);
    const { value, context } = send({ type: 'move', move: legalMoves(game)[0], at: NOON });
    expect([value, context.game.cursor]).toEqual([mode.id, 1]);
  }
  expect(visited.sort()).toEqual(Object.keys(appMachine.states).sort());
});

test('a new game leaves the old one in the library, and the door leads to the latest unfinished', () => {
  const send = openApp();
  const [old, newer] = [start(tiles, { id: 'old' }), wander(start(tiles, { id: 'newer' }), 5)];
  const finished = wander(start(tiles, { id: 'finished' }), 1000);
  for (const game of [newer, old, finished]) send({ type: 'play', game });
  const { games, game } = send({ type: 'showHall' }).context;
  expect(game).toBeUndefined();
  expect(games).toEqual([finished, old, newer].map(toSummary));
  expect(waitingGame(games, '2048').id).toBe('newer');
  expect(waitingGame(games, 'troll')).toBeUndefined();
});

test('an illegal move, an undo at the start and a move in a replay change nothing', () => {
  const send = openApp();
  const game = start(tiles);
  send({ type: 'play', game });
  expect(send({ type: 'move', move: 'k', at: NOON }).context.game).toBe(game);
  expect(send({ type: 'undo', at: NOON }).context.game).toBe(game);
  send({ type: 'watch', game });
  expect(send({ type: 'move', move: legalMoves(game)[0], at: NOON }).context.game).toBe(game);
});

test('a hint marks the game as assisted', () => {
  const send = openApp();
  send({ type: 'play', game: start(tiles) });
  expect(send({ type: 'hinted' }).context.game.assisted).toBe(true);
});
