import { omit } from 'es-toolkit';
import fc from 'fast-check';
import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { restore } from '../../../core/game/saves/restore';
import { modes } from '../../../core/modes/registry';
import { isIntact, isOffered } from '../../../core/records/shelf';
import { wander } from '../../../core/testing/play';
import { undone } from '../../../core/workshop/draft';
import { gameAfter, merge, textOfGame, useDataFolder } from '../testing/data-folder';
import { draftTextsIn, editionOf, editorOf, illustratedGame, photo } from '../testing/pieces';

const folders = [useDataFolder(), useDataFolder()];
const PICTURES = [photo('gate'), photo('hall')];

const filesIn = (data, folder) =>
  fs.existsSync(data.at(folder))
    ? fs.readdirSync(data.at(folder)).filter((name) => !/\.bak$|^pictures$|\.steps$/.test(name))
    : [];

function damaging(folder) {
  return ({ data, store }, pick) => {
    const names = filesIn(data, folder).sort();
    const path = data.at(`${folder}/${names[pick % names.length]}`);
    if (names.length === 0) return store;
    if (pick % 2) fs.rmSync(path);
    else fs.writeFileSync(path, '{"cut');
    return data.open();
  };
}

/** What may happen on one computer. Each gives its store, which after damage is a new launch's. */
const DEEDS = {
  async play({ store }, pick, moment) {
    const id = `game-${pick % 3}`;
    const save = store.loadGame(id);
    const fresh = pick % 3 ? gameAfter(0, id) : illustratedGame(id, PICTURES, 0);
    const game = wander(save ? restore(save, modes) : fresh, 1, String(pick));
    if (!store.games.deleted.fileOf(id).exists) {
      await store.saveGame(textOfGame({ ...game, playedAt: game.playedAt + moment }));
    }
  },
  deleteGame: async ({ store }, pick) => void (await store.games.delete(`game-${pick % 3}`)),
  async edit({ store }, pick, moment) {
    await editorOf(store, `draft-${pick % 2}`).write(`${moment} ${PICTURES[pick % 2]}`);
  },
  async undo({ store }, pick, moment) {
    const editor = editorOf(store, `draft-${pick % 2}`);
    if (editor.draft) await editor.change(undone(editor.draft, moment));
  },
  async shelve({ store }, pick, moment) {
    const text = `wording ${moment}`;
    await store.content.shelve(
      editionOf(text, moment, { play: String(pick % 2).repeat(16) }),
      text,
    );
  },
  damageSave: damaging('saves'),
  damagePicture: damaging('saves/pictures'),
  damageDraft: damaging('drafts'),
  damagePiece: damaging('content'),
};

/** All that is whole on a computer. */
function holdings(store) {
  const { games, deleted, shelf } = store.library.open();
  const saves = [...games, ...deleted].map(({ id }) => store.games.peek(id));
  const isWhole = (edition) => isIntact(edition, store.content.peek(edition.file) ?? '');
  return {
    lines: saves.map(({ id, moves }) => `${id.slice(0, 6)} ${[...moves].join()},`).sort(),
    pictures: PICTURES.filter((data) => saves.some((save) => JSON.stringify(save).includes(data))),
    drafts: draftTextsIn(store),
    pieces: shelf.editions
      .filter((each) => isOffered(each) && isWhole(each))
      .map(({ play }) => play)
      .sort(),
  };
}

function expectNothingWorse(after, before) {
  for (const line of before.lines)
    expect(
      after.lines.some((each) => each.startsWith(line)),
      line,
    ).toBe(true);
  expect(after.pictures).toEqual(expect.arrayContaining(before.pictures));
  expect(after.pieces).toEqual(expect.arrayContaining(before.pieces));
  expect(after.drafts.length).toBeGreaterThanOrEqual(new Set(before.drafts).size);
}

const step = fc.tuple(
  fc.nat(1),
  fc.constantFrom(...Object.keys(DEEDS), 'merge', 'merge', 'edit', 'play'),
  fc.nat(11),
);

test('whatever is played, written or damaged, backups lose nothing and then add nothing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 24 }), async (steps) => {
      const sides = folders.map((data) => ({ data, store: data.reset() }));
      const send = async (from, to) => {
        const before = [holdings(from.store), holdings(to.store)];
        const merged = await merge(to.store, await from.data.backUp(from.store));
        expect(merged.failure).toBeUndefined();
        for (const each of before) expectNothingWorse(holdings(to.store), each);
        await Promise.all(folders.map((data) => data.flush()));
        return merged;
      };
      for (const [moment, [at, deed, pick]] of steps.entries()) {
        const side = sides[at];
        if (deed === 'merge') await send(sides[1 - at], side);
        else side.store = (await DEEDS[deed](side, pick, moment + 1)) ?? side.store;
        holdings(side.store);
        await side.data.flush();
      }
      const [one, other] = sides;
      await send(one, other);
      await send(other, one);
      const settled = sides.map(({ store }) => holdings(store));
      expect([...new Set(settled[0].drafts)]).toEqual([...new Set(settled[1].drafts)]);
      expect(settled[0].pieces).toEqual(settled[1].pieces);
      for (const merged of [await send(one, other), await send(other, one)]) {
        expect(merged).toMatchObject({ games: { added: 0, advanced: 0 } });
        expect(omit(merged.drafts, ['known', 'deleted'])).toEqual({});
      }
      expect(sides.map(({ store }) => holdings(store))).toEqual(settled);
    }),
    { seed: 24, numRuns: 40 },
  );
});
