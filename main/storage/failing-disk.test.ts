// As SQLite's tests do: the same sitting is run again and again, and each time a later call fails.
import * as fs from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { merge, saveAfter, textOfGame, useDataFolder } from './testing/data-folder';
import { FAULTS, withFaults } from './testing/faults';
import { draftTextsIn, editionOf, editorOf, illustratedGame, photo } from './testing/pieces';

const data = useDataFolder();
const before = useDataFolder();
const elsewhere = useDataFolder();
const PICTURE = photo('gate');
const SAVES = [5, 6, 7, 9].map((moves) => saveAfter(moves));
const PAINTED = [1, 2].map((moves) => textOfGame(illustratedGame('painted', [PICTURE], moves)));

// A failed write is tried again on a timer, which must not go off in a later run.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const choose = (store, volume) => store.saveSettings({ ...store.settings.value, volume });
const shelve = (store, text, at) => store.content.shelve(editionOf(text, at), text);

async function prepare() {
  const store = before.open();
  for (const text of [SAVES[0], PAINTED[0], saveAfter(3, 'spare')]) await store.saveGame(text);
  await Promise.all([choose(store, 10), shelve(store, 'first', 1), editorOf(store).write('first')]);
  await store.flush();
  const other = elsewhere.open();
  await Promise.all([other.saveGame(SAVES[3]), shelve(other, 'second', 2)]);
  return elsewhere.backUp(other);
}

/** Each sitting ends with the two flushes of a failed write's retry and of closing. */
const SITTINGS = {
  async 'moves and edits'(store) {
    for (const id of ['game', 'painted']) store.loadGame(id);
    const editor = editorOf(store);
    for (const text of [SAVES[1], SAVES[2], PAINTED[1]]) await store.saveGame(text);
    for (const text of [photo('long', 60_000), 'second', 'third']) await editor.write(text);
    await choose(store, 20);
    await shelve(store, 'second', 2);
  },
  async 'deleting and restoring'(store) {
    for (const id of ['painted', 'spare']) await store.games.delete(id);
    await store.library.remove(['spare']);
    await store.games.undelete('painted');
  },
  async 'recovering from damage'(store) {
    store.loadGame('game');
    await store.saveGame(SAVES[1]);
    await choose(store, 20);
  },
  'a merge': (store, backup) => merge(store, backup),
};

function expectAllThere(note) {
  const store = data.open();
  const { games, deleted, shelf } = store.library.open();
  const listed = [...games, ...deleted];
  expect(
    Math.max(...listed.filter(({ id }) => id.startsWith('game')).map(({ cursor }) => cursor)),
    note,
  ).toBeGreaterThanOrEqual(5);
  const painted = listed.find(({ id }) => id.startsWith('painted'));
  expect(store.games.peek(painted.id).content.pictures[0].data, note).toBe(PICTURE);
  expect([10, 20], note).toContain(store.settings.value.volume);
  expect(['first', 'second'], note).toContain(store.content.read(shelf.editions[0].file));
  expect(draftTextsIn(store), note).toHaveLength(1);
  return store.flush();
}

const CASES = Object.keys(SITTINGS).flatMap((sitting) =>
  Object.keys(FAULTS).map((fault) => [sitting, fault]),
);

test.each(CASES)(
  'during %s, %s at any call leaves a good copy of every file',
  async (sitting, fault) => {
    const backup = await prepare();
    for (let first = 0, calls = 1; first < calls; first++) {
      await data.reset().flush();
      fs.cpSync(before.at('.'), data.at('.'), { recursive: true });
      if (sitting === 'recovering from damage') {
        for (const name of ['saves/game.json', 'settings.json']) data.put(name, '{"cut');
      }
      calls = await withFaults(FAULTS[fault](first), async () => {
        const store = data.open();
        await SITTINGS[sitting](store, backup).catch(() => undefined);
        await store.flush();
        await store.flush();
      });
      vi.clearAllTimers();
      data.forget();
      await expectAllThere(`call ${first}`);
    }
  },
);
