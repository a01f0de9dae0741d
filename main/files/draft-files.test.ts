import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../core/content/fingerprint';
import { newDraft } from '../../core/workshop/draft';
import { useDataFolder } from '../storage/testing/data-folder';
import { DraftFiles } from './draft-files';

const data = useDataFolder();
const draftOf = (text, more) => newDraft({ id: 'one', kind: 'raid', editedAt: 1, text, ...more });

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
  ])('keeps its encoding (%s, BOM %s) and its line endings', async (encoding, addBOM, ending) => {
    const bytesOf = (word) => {
      const text = `${addBOM ? '\uFEFF' : ''}title: Café${ending}story: ${word}${ending}`;
      const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
      return encoding === 'utf-16be' ? bytes.swap16() : bytes;
    };
    const { files, path, text, draft } = await linked(bytesOf('Old'));
    await files.write(draft(text.replace('Old', 'New')));
    expect(fs.readFileSync(path)).toEqual(bytesOf('New'));
  });

  test('is not opened unless it is Unicode, and is not written over once it no longer is', async () => {
    const cyrillic = Buffer.from('title: \xcf\xe5\xf9\xe5\xf0\xe0\n', 'latin1');
    const { files, path, draft } = await linked('title: A\n');
    fs.writeFileSync(path, cyrillic);
    for (const refusal of [await files.link('two', path), await files.write(draft('title: Б'))]) {
      expect(refusal).toMatchObject({
        line: 1,
        message: expect.stringContaining('Save it as UTF-8'),
      });
    }
    expect(fs.readFileSync(path)).toEqual(cyrillic);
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
