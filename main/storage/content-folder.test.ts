import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { piecesOf } from '../../core/records/shelf';
import { merge, useDataFolder } from './testing/data-folder';
import { editionOf } from './testing/pieces';

const data = useDataFolder();
const other = useDataFolder();
const HARDER = { play: '3'.repeat(16) };
const fileOf = (text) => editionOf(text, 0).file;
const keep = (store, text, openedAt, more?) =>
  store.content.shelve(editionOf(text, openedAt, more), text);
const textsIn = (folder, name = 'content') =>
  fs
    .readdirSync(folder.at(name))
    .map((file) => folder.textOf(`${name}/${file}`))
    .sort();
const offeredBy = (store) =>
  piecesOf(store.library.open().shelf, 'dungeon').flatMap((editions) =>
    editions.map(({ file }) => store.content.read(file)),
  );

test('a new wording replaces the old one, and a new edition stands beside it', async () => {
  const store = data.open();
  await keep(store, 'typo', 1);
  await keep(store, 'mended', 2);
  const { editions } = await keep(store, 'harder', 3, HARDER);
  expect(editions.map(({ tables }) => tables.length)).toEqual([1, 2]);
  expect(textsIn(data)).toEqual(['harder', 'mended']);
  expect(offeredBy(data.open())).toEqual(['harder', 'mended']);
});

test('a removed file stays until the next launch', async () => {
  const store = data.open();
  await keep(store, 'cellar', 1);
  await store.content.shelve(editionOf('cellar', 1, { removedAt: 2 }));
  expect(textsIn(data)).toEqual(['cellar']);
  await data.open().content.eraseRemoved();
  expect(textsIn(data)).toEqual([]);
});

test('a file that is damaged gives way when its original is opened again', async () => {
  const store = data.open();
  await keep(store, 'cellar', 1);
  data.put(`content/${fileOf('cellar')}`, 'cel');
  await keep(store, 'cellar', 2);
  expect([offeredBy(store), textsIn(data, 'set-aside')]).toEqual([['cellar'], ['cel']]);
});

test('a file that was edited by hand is set aside, and not erased, by a later wording', async () => {
  const store = data.open();
  await keep(store, 'cellar', 1);
  data.put(`content/${fileOf('cellar')}`, 'my own cellar');
  await keep(store, 'reworded', 2);
  expect([textsIn(data), textsIn(data, 'set-aside')]).toEqual([['reworded'], ['my own cellar']]);
});

test('removing an edition spares a file that another has too', async () => {
  const store = data.open();
  await keep(store, 'cellar', 1);
  await keep(store, 'cellar', 1, { removedAt: 2 });
  await keep(store, 'cellar', 3, HARDER);
  await store.content.eraseRemoved();
  expect(textsIn(data)).toEqual(['cellar']);
});

test('content travels in a backup, and never replaces a newer wording', async () => {
  const source = data.open();
  const target = other.open();
  await keep(source, 'typo', 1);
  await keep(source, 'attic', 3, { id: '4'.repeat(16) });
  await keep(target, 'mended', 2);
  await merge(target, await data.backUp(source));
  expect([offeredBy(target), textsIn(other)]).toEqual(Array(2).fill(['attic', 'mended']));
});

test.each([
  ['the same file, cut short', 'cellar', (path) => fs.truncateSync(path, 3)],
  ['a later wording, cut short', 'reworded', (path) => fs.truncateSync(path, 3)],
  ['a later wording whose file is missing', 'reworded', (path) => fs.rmSync(path)],
])('a good piece is not replaced by %s, and mends that', async (_what, text, damage) => {
  const good = data.open();
  const bad = other.open();
  await keep(good, 'cellar', 1);
  await keep(bad, text, 2);
  damage(other.at(`content/${fileOf(text)}`));
  await merge(good, await other.backUp(bad));
  expect([offeredBy(good), textsIn(data)]).toEqual([['cellar'], ['cellar']]);
  await merge(bad, await data.backUp(good));
  expect(offeredBy(bad)).toEqual(['cellar']);
});

test('a file that cannot be written is not offered, and the player is told', async () => {
  data.put('content', 'a file where the folder should be');
  expect((await keep(data.open(), 'cellar', 1)).editions).toEqual([]);
  expect(data.notices()).toEqual([expect.stringContaining('"Cellar" could not be kept')]);
});
