import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { piecesOf } from '../../core/records/shelf';
import { mergeBackup, packBackup } from './backup';
import { useDataFolder } from './testing/data-folder';

const [data, other] = [useDataFolder(), useDataFolder()];
const print = (digit) => String(digit).repeat(16);
const edition = (file, openedAt, more?) => ({
  ...{ mode: 'dungeon', id: print(1), play: print(2), tables: [print(openedAt)] },
  ...{ label: 'Cellar', title: 'Cellar', file, firstAt: openedAt, openedAt, ...more },
});
const keep = (store, kept) => store.content.shelve([kept], { [kept.file]: `text of ${kept.file}` });
const filesIn = (folder) => readdirSync(folder.at('content'));

test('a new wording replaces the old one, and a new edition stands beside it', async () => {
  const store = data.open();
  await keep(store, edition('typo.yaml', 1));
  await keep(store, edition('mended.yaml', 2));
  await keep(store, edition('harder.yaml', 3, { play: print(3) }));
  expect(filesIn(data)).toEqual(['harder.yaml', 'mended.yaml']);
  expect(piecesOf(data.open().library.open().shelf, 'dungeon')).toMatchObject([
    [{ file: 'harder.yaml' }, { file: 'mended.yaml', tables: [print(1), print(2)] }],
  ]);
});

test('a removed file stays until the next launch', async () => {
  const store = data.open();
  await keep(store, edition('cellar.yaml', 1));
  await store.content.shelve([edition('cellar.yaml', 1, { removedAt: 2 })], {});
  expect(filesIn(data)).toEqual(['cellar.yaml']);
  await data.open().content.eraseRemoved();
  expect(filesIn(data)).toEqual([]);
});

test('a file that is damaged gives way when its original is opened again', async () => {
  const store = data.open();
  await keep(store, edition('cellar.yaml', 1));
  data.put('content/cellar.yaml', 'text of');
  await keep(store, edition('cellar.yaml', 2));
  expect(store.content.read('cellar.yaml')).toBe('text of cellar.yaml');
  expect(data.textOf('set-aside/1-cellar.yaml')).toBe('text of');
});

test('removing an edition spares a file that another has too', async () => {
  const store = data.open();
  await keep(store, edition('cellar.yaml', 1, { removedAt: 2 }));
  await keep(store, edition('cellar.yaml', 3, { play: print(3) }));
  await store.content.eraseRemoved();
  expect(filesIn(data)).toEqual(['cellar.yaml']);
});

test('content travels in a backup, and never replaces a newer wording', async () => {
  const [source, target] = [data.open(), other.open()];
  await keep(source, edition('typo.yaml', 1));
  await keep(source, edition('attic.yaml', 3, { id: print(4) }));
  await keep(target, edition('mended.yaml', 2));
  await mergeBackup(target, { name: 'backup', bytes: await packBackup(source) });
  expect(target.content.texts()).toEqual({
    'attic.yaml': 'text of attic.yaml',
    'mended.yaml': 'text of mended.yaml',
  });
  expect(filesIn(other)).toEqual(['attic.yaml', 'mended.yaml']);
});

test('a file that cannot be written is not offered, and the player is told', async () => {
  data.put('content', 'a file where the folder should be');
  expect((await keep(data.open(), edition('cellar.yaml', 1))).editions).toEqual([]);
  expect(data.notices()).toEqual([expect.stringContaining('"Cellar" could not be kept')]);
});
