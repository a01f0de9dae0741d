import * as fs from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { undo } from '../../../core/game/game';
import { after, NOON, wander } from '../../../core/testing/play';
import { SECOND_RELEASE } from '../../testing/released';
import { checkBackup } from './backup';
import {
  cursorsOf,
  gameAfter,
  merge,
  saveAfter,
  textOfGame,
  useDataFolder,
} from '../testing/data-folder';
import { draftTextsIn, editionOf, editorOf, illustratedGame, photo } from '../testing/pieces';

const old = useDataFolder();
const fresh = useDataFolder();
const { backUp } = old;
const unpacked = ({ path }) => gunzipSync(fs.readFileSync(path)).toString();
const choose = (store, change) => store.saveSettings({ ...store.settings.value, ...change });

async function oldComputer() {
  const store = old.open();
  for (const [moves, id] of [
    [20, 'game'],
    [30, 'deleted'],
    [40, 'removed'],
  ]) {
    await store.saveGame(saveAfter(moves, id));
    await store.enter(id);
    await store.enter(null);
    if (id !== 'game') await store.games.delete(id);
  }
  await store.library.remove(['removed']);
  await choose(store, { theme: 'light', volume: 10 });
  return store;
}

test('everything moves, unassisted, and twice is the same as once', async () => {
  const source = await oldComputer();
  const target = fresh.open();
  const backup = await backUp(source);
  expect(await merge(target, backup)).toMatchObject({ games: { added: 1 }, failure: undefined });
  expect(target.library.open()).toEqual(source.library.open());
  expect(target.settings.value).toEqual(source.settings.value);
  await target.flush();
  const once = fresh.snapshot();
  expect(await merge(target, backup)).toMatchObject({ games: { added: 0, known: 1 } });
  await target.flush();
  expect(fresh.snapshot()).toEqual(once);
});

test('an older backup takes back no move, help, setting or deletion', async () => {
  const store = await oldComputer();
  await store.saveGame(saveAfter(6, 'hinted'));
  await store.saveGame(saveAfter(7, 'later-deleted'));
  const backup = await backUp(store);
  await store.saveGame(saveAfter(25));
  await store.saveGame(textOfGame({ ...gameAfter(6, 'hinted'), assisted: true, name: 'Mine' }));
  await store.games.delete('later-deleted');
  await choose(store, { theme: 'dark' });
  await store.flush();
  const before = old.snapshot();
  await merge(store, backup);
  await store.flush();
  expect(old.snapshot()).toEqual(before);
});

test('a game that is shorter for an undo is not taken for the older one', async () => {
  const store = await oldComputer();
  const backup = await backUp(store);
  const undone = undo(undo(gameAfter(20), NOON + 99), NOON + 99);
  await store.saveGame(textOfGame(after(undone, undone.moves[18])));
  await merge(store, backup);
  expect(Object.values(cursorsOf(store.listGames())).sort()).toEqual([19, 20]);
  expect(store.games.load('game').cursor).toBe(19);
});

test('a newer backup brings its later moves, and each side keeps its own later settings', async () => {
  const source = await oldComputer();
  const target = fresh.open();
  await target.saveGame(saveAfter(10));
  await choose(target, { muted: true });
  await merge(target, await backUp(source));
  expect(target.listGames()).toMatchObject([{ id: 'game', cursor: 20, assisted: false }]);
  expect(target.settings.value).toMatchObject({ theme: 'light', muted: true });
});

const edited = (from, to) => (bytes) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
const MEGABYTE_OF_SPACES = gzipSync(' '.repeat(1e6));

test.each([
  ['cut short', (bytes) => bytes.subarray(0, -9), 'cut short or garbled'],
  ['with a flipped bit', (bytes) => bytes.with(-6, bytes.at(-6) ^ 1), 'cut short or garbled'],
  [
    'with one bad game',
    edited('"cursor":30', '"cursor":-1'),
    'in deleted game 1, "cursor" is wrong',
  ],
  ['with bad settings', edited('"light"', '"pink"'), 'in its settings, "theme" is wrong'],
  ['from a newer version', edited('"version":2', '"version":3'), 'newer version'],
  ['with a game from a newer version', edited('"version":1', '"version":2'), 'newer version'],
  ['that lacks its end', edited(/\]\}\n$/, ''), 'cut short or garbled'],
  ['of something else', () => gzipSync('{}'), '"format" is wrong'],
  [
    'too large unpacked',
    () => Buffer.concat(Array(257).fill(MEGABYTE_OF_SPACES)),
    '256 MB unpacked',
  ],
])('a backup %s fails its check, with the cause', async (_how, damage, cause) => {
  const { path } = await backUp(await oldComputer());
  expect(await checkBackup(path, () => undefined)).toBeNull();
  fs.writeFileSync(path, damage(fs.readFileSync(path)));
  expect(await checkBackup(path, () => undefined)).toContain(cause);
});

test('a backup is JSON with a version, which an older release can tell is newer', async () => {
  const json = JSON.parse(unpacked(await backUp(await oldComputer())));
  expect(json).toMatchObject({ format: 'emberhall-backup', version: 2 });
});

test('each piece and each picture is in a backup once, and all come back', async () => {
  const store = old.open();
  const pictures = [photo('gate'), photo('hall')];
  const games = Array.from({ length: 12 }, (_game, at) =>
    illustratedGame(`game-${at}`, at % 2 ? pictures : pictures.slice(1)),
  );
  for (const game of games) await store.saveGame(textOfGame(game));
  const text = `pictures:\n  - { name: a, data: ${pictures[0]} }\n  - data: >\n${pictures[1]}`;
  await store.content.shelve(editionOf(text, 1), text);
  for (const version of ['', text, `# Mine\n${text}`]) await editorOf(store).write(version);
  const backup = await backUp(store);
  for (const once of pictures) expect(unpacked(backup).split(once)).toHaveLength(2);
  expect(unpacked(backup).match(/"kind":"content"/g)).toHaveLength(2);

  const target = fresh.open();
  await merge(target, backup);
  for (const { id } of games) expect(target.loadGame(id)).toEqual(store.loadGame(id));
  expect(target.content.read(editionOf(text, 1).file)).toBe(text);
  expect(target.drafts.fileOf('one').open()).toEqual(store.drafts.fileOf('one').open());
});

test('whatever cannot be read is named', async () => {
  const store = await oldComputer();
  await store.saveGame(textOfGame(illustratedGame('painted', [photo('gate')])));
  await store.content.shelve(editionOf('text', 1), 'text');
  await store.flush();
  for (const name of ['drafts/later.json', 'saves/later.json', 'deck.json']) {
    old.put(name, '{"version":99}');
  }
  for (const name of ['content', 'saves/pictures']) fs.rmSync(old.at(name), { recursive: true });
  expect((await backUp(old.open())).leftOut).toEqual([
    'the file saves/later.json',
    '1 picture of "My Dungeon"',
    'the file of "Cellar"',
    'the file drafts/later.json',
    'the file deck.json',
  ]);
});

test('a damaged picture is mended from a backup, and its game is known', async () => {
  const store = old.open();
  const game = illustratedGame('painted', [photo('gate')]);
  await store.saveGame(textOfGame(game));
  const backup = await backUp(store);
  const [name] = fs.readdirSync(old.at('saves/pictures'));
  old.put(`saves/pictures/${name}`, '');
  const next = old.open();
  for (let time = 0; time < 3; time++) {
    expect((await merge(next, backup)).games).toMatchObject({ added: 0, known: 1 });
  }
  expect(next.loadGame('painted').content).toEqual(game.setup.content);
});

describe('a game that was removed for good', () => {
  async function removing(store, id = 'game') {
    await store.games.delete(id);
    await store.library.remove([id]);
  }

  test('stays removed, also when it comes back by way of another computer', async () => {
    const here = await oldComputer();
    const there = fresh.open();
    await merge(there, await backUp(here));
    await removing(here);
    await merge(there, await backUp(here));
    expect(cursorsOf(there.listGames())).toEqual({ game: 20 });
    expect((await merge(here, await backUp(there))).games).toMatchObject({ removed: 1 });
    expect(here.listGames()).toEqual([]);
  });

  test('returns if the backup has played it further', async () => {
    const here = await oldComputer();
    const there = fresh.open();
    await there.saveGame(textOfGame(wander(gameAfter(20), 1)));
    await removing(here);
    await merge(here, await backUp(there));
    expect(cursorsOf(here.listGames())).toEqual({ game: 21 });
  });
});

test('a merge that the disk stops says why, and is finished by merging again', async () => {
  const source = await oldComputer();
  await editorOf(source).write('title: Mine');
  const backup = await backUp(source);
  const target = fresh.open();
  fresh.put('drafts', 'in the way');
  expect((await merge(target, backup)).failure).toContain('a file stands where a folder should be');
  fs.rmSync(fresh.at('drafts'));
  expect((await merge(target, backup)).failure).toBeUndefined();
  expect(target.library.open()).toEqual(source.library.open());
  expect(draftTextsIn(target)).toEqual(['title: Mine']);
});

test("the second release's backup adds nothing to the folder that it was made of", async () => {
  SECOND_RELEASE.copyData(old.at('.'));
  const store = old.open();
  const path = join(SECOND_RELEASE.root, 'all.emberhall-backup');
  expect(await checkBackup(path, () => undefined)).toBeNull();
  expect(await merge(store, { path })).toMatchObject({
    games: { added: 0, advanced: 0, known: SECOND_RELEASE.seen.library.length },
    drafts: { known: 2 },
  });
});
