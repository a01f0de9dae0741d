import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { undo } from '../../core/game/game';
import { after, NOON } from '../../core/testing/play';
import { mergeBackup, packBackup } from './backup';
import { cursorsOf, gameAfter, saveAfter, textOfGame, useDataFolder } from './testing/data-folder';

const [old, fresh] = [useDataFolder(), useDataFolder()];
const merge = (store, bytes) => mergeBackup(store, { name: 'all.emberhall-backup', bytes });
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
  const [source, target] = [await oldComputer(), fresh.open()];
  const bytes = await packBackup(source);
  expect(await merge(target, bytes)).toMatchObject({ arrivals: [{ kind: 'added', id: 'game' }] });
  expect(target.library.open()).toEqual(source.library.open());
  expect(target.settings.value).toEqual(source.settings.value);
  await target.flush();
  const once = fresh.snapshot();
  expect(await merge(target, bytes)).toMatchObject({ arrivals: [{ kind: 'known' }] });
  await target.flush();
  expect(fresh.snapshot()).toEqual(once);
});

test('an older backup takes back no move, help, setting or deletion', async () => {
  const store = await oldComputer();
  await store.saveGame(saveAfter(6, 'hinted'));
  await store.saveGame(saveAfter(7, 'later-deleted'));
  const bytes = await packBackup(store);
  await store.saveGame(saveAfter(25));
  await store.saveGame(textOfGame({ ...gameAfter(6, 'hinted'), assisted: true, name: 'Mine' }));
  await store.games.delete('later-deleted');
  await choose(store, { theme: 'dark' });
  await store.flush();
  const before = old.snapshot();
  await merge(store, bytes);
  await store.flush();
  expect(old.snapshot()).toEqual(before);
});

test('a game that is shorter for an undo is not taken for the older one', async () => {
  const store = await oldComputer();
  const bytes = await packBackup(store);
  const undone = undo(undo(gameAfter(20), NOON + 99), NOON + 99);
  await store.saveGame(textOfGame(after(undone, undone.moves[18])));
  await merge(store, bytes);
  expect(Object.values(cursorsOf(store.listGames())).sort()).toEqual([19, 20]);
  expect(store.games.load('game').cursor).toBe(19);
});

test('a newer backup brings its later moves, and each side keeps its own later settings', async () => {
  const [source, target] = [await oldComputer(), fresh.open()];
  await target.saveGame(saveAfter(10));
  await choose(target, { muted: true });
  await merge(target, await packBackup(source));
  expect(target.listGames()).toMatchObject([{ id: 'game', cursor: 20, assisted: false }]);
  expect(target.settings.value).toMatchObject({ theme: 'light', muted: true });
});

const edited = (from, to) => (bytes) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
const MEGABYTE_OF_SPACES = gzipSync(' '.repeat(1e6));

test.each([
  ['cut short', (bytes) => bytes.subarray(0, -9), 'cut short or garbled'],
  ['with a flipped bit', (bytes) => bytes.with(900, bytes[900] ^ 1), 'cut short or garbled'],
  [
    'with one bad game',
    edited('"cursor":30', '"cursor":-1'),
    'in deleted game 1, "cursor" is wrong',
  ],
  ['with bad settings', edited('"light"', '"pink"'), 'in its settings, "theme" is wrong'],
  ['from a newer version', edited('"version":1', '"version":2'), 'newer version'],
  ['of something else', () => gzipSync('{}'), '"format" is wrong'],
  ['too large', () => Buffer.alloc(32_000_001), 'at most 32 MB'],
  [
    'too large unpacked',
    () => Buffer.concat(Array(257).fill(MEGABYTE_OF_SPACES)),
    '256 MB unpacked',
  ],
])('a backup %s names the cause, and changes nothing', async (_how, damage, cause) => {
  const target = fresh.open();
  const { problem } = await merge(target, damage(await packBackup(await oldComputer())));
  expect(problem.message).toContain(cause);
  await target.flush();
  expect(fresh.snapshot()).toEqual({});
});
