import * as fs from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../core/content/fingerprint';
import { newDraft } from '../../core/workshop/draft';
import { DraftFiles } from '../files/draft-files';
import { mergeBackup, packBackup } from './backup';
import { useDataFolder } from './testing/data-folder';

const data = useDataFolder();
const draftOf = (text, more = {}) =>
  newDraft({ id: 'one', kind: 'raid', editedAt: 1, text, ...more });
const save = (store, text) => store.drafts.save(JSON.stringify(draftOf(text)));
const textsIn = (store) =>
  store.drafts
    .all()
    .map(({ text }) => text)
    .sort();

test('a damaged draft falls back to its last good copy, and is set aside', async () => {
  const store = data.open();
  await save(store, 'title: First');
  await save(store, 'title: Second');
  data.put('drafts/one.json', '{"version":1,"id');
  expect(textsIn(data.open())).toEqual(['title: First']);
  expect(data.notices()).toEqual([expect.stringContaining('A draft is damaged')]);
});

test('a draft that cannot be written is still listed, and is written once it can be', async () => {
  const store = data.open();
  data.put('drafts', 'in the way');
  expect(await save(store, 'title: Kept')).toBe(false);
  expect([store.drafts.hasUnwritten, textsIn(store)]).toEqual([true, ['title: Kept']]);
  fs.rmSync(data.at('drafts'));
  await store.flush();
  expect([store.drafts.hasUnwritten, textsIn(data.open())]).toEqual([false, ['title: Kept']]);
});

test('a backup brings its drafts, once, and writes over none', async () => {
  const store = data.open();
  await save(store, 'title: Then');
  const backup = { name: 'backup', bytes: await packBackup(store) };
  await save(store, 'title: Now');
  await mergeBackup(store, backup);
  await mergeBackup(store, backup);
  expect(textsIn(data.open())).toEqual(['title: Now', 'title: Then']);
});

describe("an author's own file", () => {
  async function linked(bytes) {
    const files = new DraftFiles(data.open().data, (event) => data.events.push(event));
    const path = data.put('mine/café.yaml', bytes);
    const { name, text } = await files.link('one', path);
    const draft = (changed = text) =>
      draftOf(changed, { file: { name, agreed: fingerprint(text) } });
    return { files, path, text, draft };
  }

  test.each([
    ['utf-8', false, '\n'],
    ['utf-8', true, '\r\n'],
    ['utf-16le', true, '\r\n'],
    ['utf-16be', true, '\n'],
    ['windows-1252', false, '\r\n'],
  ])('keeps its encoding (%s, BOM %s) and its line endings', async (encoding, addBOM, ending) => {
    const bytesOf = (word) =>
      iconv.encode(`title: Café${ending}story: ${word}${ending}`, encoding, { addBOM });
    const { files, path, text, draft } = await linked(bytesOf('Old'));
    await files.write(draft(text.replace('Old', 'New')));
    expect(fs.readFileSync(path)).toEqual(bytesOf('New'));
  });

  test('is given back byte for byte while it is untouched', async () => {
    const bytes = Buffer.from('\uFEFFtitle: A\r\nstory: B\n# C\r');
    const { files, path, draft } = await linked(bytes);
    await files.write(draft());
    expect([fs.readFileSync(path), await files.bytesOf(draft())]).toEqual([bytes, bytes]);
  });

  test('is not written over once another editor has changed it', async () => {
    const { files, path, draft } = await linked('title: A\n');
    fs.writeFileSync(path, 'title: Theirs\n');
    expect(await files.write(draft('title: Mine\n'))).toEqual({
      name: 'café.yaml',
      text: 'title: Theirs\n',
      isOurs: false,
    });
    expect(fs.readFileSync(path, 'utf8')).toBe('title: Theirs\n');
  });

  test('leads back to its draft when it is opened again', async () => {
    const { files, path } = await linked('title: A\n');
    expect(await files.link('two', path)).toMatchObject({ id: 'one' });
  });
});
