import * as fs from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { play } from '../../../core/game/game';
import { toSave } from '../../../core/game/saves/restore';
import { troll } from '../../../core/modes/troll/mode';
import { statisticsOf } from '../../../core/records/scores';
import { findSeed, NOON, outcomeKindOf, start, wander } from '../../../core/testing/play';
import { cursorsOf, gameAfter, saveAfter, textOfGame, useDataFolder } from '../testing/data-folder';
import { watchSaves } from './watch';

const data = useDataFolder();
const { open, at, put, textOf, notices } = data;

function fought(id, seed, time = NOON) {
  let game = start(troll, { id, seed });
  while (!outcomeKindOf(game)) game = play(game, 'y', time);
  return game;
}
const [WINS, LOSES] = ['won', 'lost'].map((kind) =>
  findSeed((seed) => outcomeKindOf(fought('any', seed)) === kind),
);
const tallyOf = ({ scores }) => statisticsOf(scores, scores.endings[0]);
const loseScores = () => ['', '.bak'].forEach((end) => fs.rmSync(at(`scores.json${end}`)));
const otherPlay = (moves) => wander(gameAfter(5), moves, 'elsewhere');

describe('a file that arrives', () => {
  test('is noticed', async () => {
    const store = open();
    store.listGames();
    await new Promise((noticed) => {
      onTestFinished(watchSaves(store.games.kept, noticed));
      put('saves/game.json', saveAfter(9));
    });
    store.library.refresh();
    expect(cursorsOf(data.events.at(-1).library.games)).toEqual({ game: 9 });
  });

  test('is no news if we wrote it, and is left alone while it is only half there', async () => {
    const store = open();
    await store.saveGame(saveAfter(1));
    const names = ['game.json', 'game.json.bak', 'game.json.tmp', 'half.json'];
    put('saves/half.json', saveAfter(9, 'half').slice(0, 99));
    expect(names.filter((name) => store.games.kept.isNews(name))).toEqual(['half.json']);
    store.library.refresh();
    expect([textOf('saves/half.json').length, notices()]).toEqual([99, []]);
  });

  test.each([
    ['a new game of its id', 'game.json', false],
    ['a new game of its id, if only its copy came', 'game.json.bak', false],
    ['the open game that it replaced', 'game.json', true],
  ])('is not written over by %s', async (_what, name, wasOpen) => {
    const store = open();
    await store.enter('game');
    if (wasOpen) await store.saveGame(saveAfter(7));
    put(`saves/${name}`, textOfGame(otherPlay(25)));
    store.library.refresh();
    await store.saveGame(saveAfter(8));
    await store.flush();
    expect(Object.values(cursorsOf(open().listGames()))).toEqual([8, 30]);
  });
});

describe.each([
  'game (conflicted copy 2026-12-20).json',
  'game.sync-conflict-20261220-101500-ABCDEFG.json',
  'game - Copy.json',
  'game-2.json',
])('the copy "%s"', (name) => {
  async function listWith(original, copy) {
    put('saves/game.json', textOfGame(original));
    put(`saves/${name}`, textOfGame(copy));
    const first = open().library.open();
    await data.flush();
    expect(new Set(open().listGames())).toEqual(new Set(first.games));
    expect(notices()).toEqual([expect.stringContaining(name)]);
    expect(textOf(`set-aside/1-${name}`)).toBe(textOfGame(copy));
    return first;
  }

  test('of a victory is listed once and counted once', async () => {
    const library = await listWith(fought('game', WINS), fought('game', WINS));
    expect([library.games.length, library.scores.entries.length]).toEqual([1, 1]);
    expect(tallyOf(library).won).toBe(1);
  });

  test('with later moves gives them to its game', async () => {
    const { games } = await listWith(gameAfter(5), gameAfter(20));
    expect(games).toMatchObject([{ id: 'game', cursor: 20, assisted: false }]);
  });

  test('with other play is listed, and the better of the two is scored', async () => {
    const { games, scores } = await listWith(gameAfter(20), otherPlay(40));
    expect(games.map(({ cursor }) => cursor).sort()).toEqual([20, 45]);
    expect(scores.entries).toMatchObject([{ rank: [otherPlay(40).position.score] }]);
  });
});

test('a copy with later moves of a deleted game brings it back', async () => {
  put('deleted/game.json', saveAfter(5));
  put('saves/game - Copy.json', saveAfter(9));
  open().listGames();
  await data.flush();
  expect(data.events.at(-1).library).toMatchObject({ games: [{ cursor: 9 }], deleted: [] });
});

test('a save that was only renamed is still the game to reopen', () => {
  put('saves/lunch.json', saveAfter(5));
  put('place.json', JSON.stringify({ version: 1, game: 'lunch' }));
  const store = open();
  store.listGames();
  expect(store.games.load(store.place.value.game).cursor).toBe(5);
});

describe('deleting', () => {
  test.each([
    ['damaged', () => put('saves/game.json', '{')],
    ['missing', () => fs.rmSync(at('saves/game.json'))],
  ])('a game whose file is %s can be undone', async (_how, damage) => {
    const store = open();
    await store.saveGame(saveAfter(20));
    await store.flush();
    damage();
    expect(await Promise.all([1, 2].map(() => store.games.delete('game')))).toEqual([true, true]);
    expect(await store.games.undelete('game')).toMatchObject({ cursor: 20 });
  });

  test('erases no earlier deleted game of the same id', async () => {
    put('deleted/game.json', textOfGame(otherPlay(25)));
    put('saves/game.json', saveAfter(20));
    await open().games.delete('game');
    expect(Object.values(cursorsOf(open().library.open().deleted))).toEqual([20, 30]);
  });

  test('and removing for good keep the scores, even if their file is lost', async () => {
    const store = open();
    for (const id of ['kept', 'deleted', 'removed'])
      await store.saveGame(textOfGame(fought(id, WINS)));
    for (const id of ['deleted', 'removed']) await store.games.delete(id);
    await store.library.remove(['removed', 'kept']);
    await store.flush();
    loseScores();
    const library = open().library.open();
    expect(library).toMatchObject({ games: [{ id: 'kept' }], deleted: [{ id: 'deleted' }] });
    expect(fs.readdirSync(at('deleted')).sort()).toEqual(['deleted.json', 'deleted.json.bak']);
    expect(library.scores).toEqual(store.scores.value);
    expect(tallyOf(library).won).toBe(3);
  });
});

describe('importing', () => {
  const kindsOf = async (store, ...games) =>
    (await store.library.import(games.map(toSave))).map(({ kind }) => kind);

  test('takes each game once, assisted and with nothing earned, and later moves with it', async () => {
    const store = open();
    const victory = fought('won', WINS);
    expect(await kindsOf(store, gameAfter(5), gameAfter(4), victory)).toEqual([
      'added',
      'known',
      'added',
    ]);
    expect(await kindsOf(store, gameAfter(9), victory)).toEqual(['advanced', 'known']);
    const { games, scores } = store.library.open();
    expect(games.map(({ assisted }) => assisted)).toEqual([true, true]);
    expect(scores).toMatchObject({ entries: [], endings: [] });
  });

  test("a player's own export leaves the game as it is, and brings it back if deleted", async () => {
    const store = open();
    await store.saveGame(saveAfter(9));
    await store.games.delete('game');
    expect(await kindsOf(store, gameAfter(9))).toEqual(['known']);
    expect(textOf('saves/game.json')).toBe(saveAfter(9));
  });
});

test('a winning run goes on after the clock is put back, even if the scores file is lost', async () => {
  const store = open();
  const nextYear = NOON + 365 * 86_400_000;
  await store.saveGame(textOfGame(fought('z', LOSES, nextYear)));
  for (const id of ['b', 'a', 'b']) await store.saveGame(textOfGame(fought(id, WINS)));
  await store.flush();
  loseScores();
  const library = open().library.open();
  expect(tallyOf(library)).toMatchObject({ won: 2, currentRun: 2 });
  expect(library.scores.entries.map(({ gameId, at }) => [gameId, at])).toEqual([
    ['b', NOON],
    ['a', NOON],
  ]);
});
