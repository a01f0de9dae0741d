import * as fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newDraft, redone, undone, withText } from '../../../core/workshop/draft';
import { merge, useDataFolder } from '../testing/data-folder';
import { draftTextsIn, editorOf, photo } from '../testing/pieces';

const data = useDataFolder();
const other = useDataFolder();
const write = (store, text) => editorOf(store).write(text);

test('a damaged draft falls back to its last good copy, and is set aside', async () => {
  const store = data.open();
  await write(store, 'title: First');
  await write(store, 'title: Second');
  data.put('drafts/one.json', '{"version":1,"id');
  expect(draftTextsIn(data.open())).toEqual(['title: First']);
  expect(data.notices()).toEqual([expect.stringContaining('A draft is damaged')]);
});

test('a draft that cannot be written is still listed, and is written once it can be', async () => {
  const store = data.open();
  data.put('drafts', 'in the way');
  expect(await write(store, 'title: Kept')).toBe(false);
  expect([store.drafts.hasUnwritten, draftTextsIn(store)]).toEqual([true, ['title: Kept']]);
  fs.rmSync(data.at('drafts'));
  await store.flush();
  expect([store.drafts.hasUnwritten, draftTextsIn(data.open())]).toEqual([false, ['title: Kept']]);
});

describe('a long history', () => {
  const versions = Array.from({ length: 700 }, (_version, at) =>
    at % 100 === 0 ? photo(`view ${at}`, 200_000) : `version ${at}`,
  );

  async function written() {
    const editor = editorOf(data.open());
    for (const text of versions) void editor.write(text);
    await data.flush();
    return editor;
  }

  test('is undone and redone whole, across restarts, and is not written again at each key', async () => {
    await written();
    expect(data.textOf('drafts/one.json').length).toBeLessThan(60_000);
    for (const [step, expected] of [
      [undone, versions.toReversed()],
      [redone, versions],
    ]) {
      const editor = editorOf(data.open());
      const seen = [editor.draft.text];
      while (seen.length < versions.length) {
        void editor.change(step(editor.draft, 0));
        seen.push(editor.draft.text);
      }
      await data.flush();
      expect(seen.every((text, at) => text === expected[at])).toBe(true);
    }
  });

  test('ends at a page that is lost, and the text is whole', async () => {
    await written();
    fs.rmSync(data.at('drafts/one.steps'), { recursive: true });
    const { draft } = editorOf(data.open());
    expect([draft.text, undone(draft, 0).text]).toEqual(['version 699', 'version 698']);
  });

  test('is erased with its draft, once that has been deleted', async () => {
    await written();
    const { drafts } = data.open();
    await drafts.erase('one');
    expect(drafts.list()).toHaveLength(1);
    await drafts.fileOf('one').mark(true);
    await drafts.erase('one');
    expect([drafts.list(), fs.readdirSync(data.at('drafts'))]).toEqual([[], []]);
  });
});

describe('between two computers', () => {
  test('a draft that one alone edits stays one, in whatever order its backups come', async () => {
    const here = data.open();
    const there = other.open();
    const backups = [];
    for (const text of ['first', 'second', 'third']) {
      const editor = editorOf(here);
      // The version that was backed up is then in no history.
      if (text === 'third') await editor.change(undone(editor.draft, 0));
      await editor.write(text);
      backups.push(await data.backUp(here));
    }
    for (const at of [0, 2, 1]) await merge(there, backups[at]);
    await merge(here, await other.backUp(there));
    expect([draftTextsIn(here), draftTextsIn(there)]).toEqual([['third'], ['third']]);
  });

  test('edits on both sides make two, and no more', async () => {
    const here = data.open();
    const there = other.open();
    await write(here, 'shared');
    await merge(there, await data.backUp(here));
    await write(there, 'theirs');
    for (const text of ['mine', 'mine again']) {
      await write(here, text);
      await merge(there, await data.backUp(here));
      await merge(here, await other.backUp(there));
      for (const store of [here, there]) expect(draftTextsIn(store)).toEqual([text, 'theirs']);
    }
  });

  test('drafts whose edits were not counted are told apart by their histories', async () => {
    const first = newDraft({ id: 'one', kind: 'raid', editedAt: 1, text: 'first' });
    data.put('drafts/one.json', JSON.stringify(first));
    other.put('drafts/one.json', JSON.stringify(withText(first, 'second', 2)));
    const here = data.open();
    const there = other.open();
    const early = await data.backUp(here);
    await merge(here, await other.backUp(there));
    await write(there, 'third');
    await merge(there, early);
    expect([draftTextsIn(here), draftTextsIn(there)]).toEqual([['second'], ['third']]);
  });

  test('an erased draft stays erased, unless it has been edited since', async () => {
    const here = data.open();
    const there = other.open();
    await write(here, 'shared');
    await merge(there, await data.backUp(here));
    await here.drafts.fileOf('one').mark(true);
    await here.drafts.erase('one');
    await merge(here, await other.backUp(there));
    expect(draftTextsIn(here)).toEqual([]);
    await write(there, 'theirs');
    await merge(here, await other.backUp(there));
    expect(draftTextsIn(here)).toEqual(['theirs']);
  });
});
