import * as fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { waitingGame } from '../../core/game/waiting';
import { HAS_PIPES, makePipe, saveAfter, useDataFolder } from './testing/data-folder';
import { FAULTS, withFaults } from './testing/faults';

const data = useDataFolder();
const { open, at, textOf, notices } = data;

async function populate() {
  const store = open();
  await store.saveGame(saveAfter(20));
  await store.saveGame(saveAfter(5, 'other'));
  await store.saveSettings({ ...store.settings.value, theme: 'light' });
  await store.flush();
}

const contentsOf = (store) => ({
  games: Object.fromEntries(store.listGames().map(({ id, cursor }) => [id, cursor])),
  scores: store.scores.value.entries.length,
  theme: store.settings.value.theme,
});
const POPULATED = { games: { game: 20, other: 5 }, scores: 2, theme: 'light' };

test('of many saves at once the newest wins, and each is acknowledged', async () => {
  const store = open();
  const saved = Array.from({ length: 30 }, (_, moves) => store.saveGame(saveAfter(moves)));
  expect(store.games.load('game').cursor).toBe(29);
  expect(await Promise.all(saved)).toEqual(Array(30).fill(true));
  expect(textOf('saves/game.json')).toBe(saveAfter(29));
});

describe.each(['saves/game.json', 'scores.json', 'settings.json'])('%s', (name) => {
  test.each([
    ['truncated', (text) => text.slice(0, 40), 'cut short or garbled'],
    ['empty', () => '', 'it is empty'],
    ['zeroed', (text) => '\0'.repeat(text.length), 'cut short or garbled'],
    ['of the wrong shape', () => '{"version":1,"theme":7,"entries":7}', 'is wrong'],
  ])('%s, falls back to its last good copy and is set aside', async (_how, damage, cause) => {
    await populate();
    const damaged = damage(textOf(name));
    fs.writeFileSync(at(name), damaged);
    const store = open();
    expect(contentsOf(store)).toEqual(POPULATED);
    expect(notices()).toEqual([expect.stringMatching(`${cause}.*last good copy`)]);
    expect(fs.readdirSync(at('set-aside')).map((file) => textOf(`set-aside/${file}`))).toEqual([
      damaged,
    ]);

    await store.games.flush();
    expect(contentsOf(open())).toEqual(POPULATED);
    expect(notices()).toHaveLength(1);
  });

  test('from a newer version is refused, and never written over', async () => {
    await populate();
    const newer = textOf(name).replace('"version":1', '"version":2');
    fs.writeFileSync(at(name), newer);
    const store = open();
    store.listGames();
    expect(notices()).toEqual([expect.stringContaining('newer version')]);
    await store.saveGame(saveAfter(60));
    await store.flush();
    await store.settings.set({ ...store.settings.value, volume: 1 });
    expect(textOf(name)).toBe(newer);
  });
});

test('a game that would replace a newer save is not saved, and the player is told', async () => {
  await populate();
  fs.writeFileSync(at('saves/game.json'), '{"version":2}');
  const store = open();
  store.listGames();
  expect(await store.saveGame(saveAfter(1))).toBe(false);
  expect(notices().at(-1)).toContain('not being saved');
});

test('a save with no good copy is set aside, and hides no other', async () => {
  await populate();
  for (const name of ['game.json', 'game.json.bak']) fs.writeFileSync(at(`saves/${name}`), name);
  expect(contentsOf(open()).games).toEqual({ other: 5 });
  expect(notices()).toEqual([expect.stringContaining('no good copy')]);
  expect(fs.readdirSync(at('set-aside'))).toHaveLength(2);
});

test('scores lost with their copy are rebuilt from the saves', async () => {
  await populate();
  for (const name of ['scores.json', 'scores.json.bak']) fs.rmSync(at(name));
  expect(contentsOf(open())).toEqual(POPULATED);
});

test('the catalogue notices a changed save, and may itself be garbage', async () => {
  await populate();
  const store = open();
  store.listGames();
  store.games.load('game');
  await store.saveGame(saveAfter(21));
  await store.games.flush();
  expect(contentsOf(open()).games.game).toBe(21);
  await data.flush();
  fs.writeFileSync(at('catalogue.json'), '[{');
  expect(contentsOf(open()).games).toEqual({ game: 21, other: 5 });
  expect(notices()).toEqual([]);
});

test('a catalogue that is damaged, or has another form, is not believed', async () => {
  await populate();
  const cache = async () => {
    const store = open();
    store.listGames();
    await store.games.flush();
    return textOf('catalogue.json');
  };
  const sound = await cache();
  const altered = sound.replace('"cursor":20', '"cursor":-9');
  for (const text of [altered, JSON.stringify(JSON.parse(altered).items)]) {
    fs.writeFileSync(at('catalogue.json'), text);
    expect(text).toContain('"cursor":-9');
    expect(await cache()).toBe(sound);
  }
});

test('a save that has not changed is listed without being read', async () => {
  await populate();
  const path = at('saves/game.json');
  fs.utimesSync(path, 1, 1);
  const store = open();
  const listed = store.listGames();
  await store.games.flush();
  fs.writeFileSync(path, saveAfter(20).replace('"cursor":20', '"cursor":19'));
  fs.utimesSync(path, 1, 1);
  expect(open().listGames()).toEqual(listed);
});

test('a full disk leaves the old save, says so, and is caught up with', async () => {
  await populate();
  const store = open();
  store.games.load('game');
  await withFaults(FAULTS['a full disk'](0), async () => {
    expect(await store.games.save('game', saveAfter(25))).toBe(false);
  });
  expect(textOf('saves/game.json')).toBe(saveAfter(20));
  expect(store.games.load('game').cursor).toBe(25);
  await store.games.flush();
  expect(textOf('saves/game.json')).toBe(saveAfter(25));
  expect(data.events).toEqual([
    { type: 'saving', failure: 'the disk is full' },
    { type: 'saving', failure: null },
  ]);
});

test('deleting keeps the score, and can be undone after a restart', async () => {
  await populate();
  expect(await open().games.delete('game')).toBe(true);
  const store = open();
  expect(contentsOf(store)).toEqual({ ...POPULATED, games: { other: 5 } });
  expect((await store.games.undelete('game')).cursor).toBe(20);
  expect(contentsOf(store)).toEqual(POPULATED);
});

test.each(['../outside', '..', '/etc/x', 'a/b', 'a\\b', ''])(
  'the id "%s" writes nothing',
  async (id) => {
    await expect(open().saveGame(saveAfter(1, id))).rejects.toThrow('"id" is wrong');
    expect(fs.readdirSync(at('.'))).toEqual([]);
  },
);

test('a move writes its save once, and the version before it becomes the copy', async () => {
  const store = open();
  await store.saveGame(saveAfter(1));
  const first = fs.statSync(at('saves/game.json')).ino;
  await store.saveGame(saveAfter(2));
  expect(fs.statSync(at('saves/game.json.bak')).ino).toBe(first);
  expect(textOf('saves/game.json.bak')).toBe(saveAfter(1));
  expect(fs.existsSync(at('scores.json'))).toBe(false);
  await store.flush();
  expect(textOf('saves/game.json.bak')).toBe(saveAfter(2));
});

test.runIf(HAS_PIPES).each(['saves/pipe.json', 'saves/a pipe.json', 'settings.json'])(
  'a named pipe at %s is named, and not waited for',
  async (name) => {
    await populate();
    fs.rmSync(at(name), { force: true });
    makePipe(at(name));
    expect(contentsOf(open()).games).toEqual(POPULATED.games);
    expect(notices()).toEqual([expect.stringContaining('a pipe or a device')]);
  },
);

test('400 saves are recovered with a few notices', () => {
  const save = JSON.parse(saveAfter(1));
  for (let n = 0; n < 400; n++) {
    data.put(`saves/g${n}.json`, '');
    data.put(`saves/g${n}.json.bak`, JSON.stringify({ ...save, id: `g${n}` }));
  }
  expect(open().listGames()).toHaveLength(400);
  expect(notices().slice(3)).toEqual([expect.stringContaining('397 more files')]);
  expect(textOf('saves/g399.json')).toBe(textOf('saves/g399.json.bak'));
});

test('a game with no move lasts while it is open, even across a restart, and is then gone', async () => {
  const store = open();
  await store.saveGame(saveAfter(0));
  await store.enter('game');
  const next = open();
  await next.enter(next.place.value.game);
  expect([next.listGames(), next.loadGame('game')]).toEqual([[], JSON.parse(saveAfter(0))]);
  await next.enter(null);
  expect(open().loadGame('game')).toBeUndefined();
});

test('the window hears the scores when it leaves a game, and not at every move', async () => {
  const store = open();
  await store.enter('game');
  await store.saveGame(saveAfter(20));
  expect(data.events).toEqual([]);
  await store.enter(null);
  expect(data.events).toMatchObject([
    { type: 'scores', scores: { entries: [{ gameId: 'game' }] } },
  ]);
});

test('the game opened last comes first, though the clock was put back in between', async () => {
  await populate();
  const store = open();
  vi.spyOn(Date, 'now').mockReturnValueOnce(2e12);
  for (const id of ['game', 'other']) await store.enter(id);
  await store.flush();
  expect(waitingGame(open().listGames(), '2048').id).toBe('other');
});
