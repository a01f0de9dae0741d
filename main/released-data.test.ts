import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { redo } from '../core/game/game';
import { restore, toSave, verifyByReplay } from '../core/game/restore';
import { bestTen, statisticsOf } from '../core/records/scores';
import { modes } from '../core/modes/registry';
import { after, narrationOf, offersOf, storyOf } from '../core/testing/play';
import { scratchFolder } from './cli/testing/shell';
import { Store } from './storage/store';
import { FIRST_RELEASE, SECOND_RELEASE } from './testing/released';

/** All that these tests know of the store. When it changes, this follows, and `seen` does not. */
function open(folder) {
  const events = [];
  const store = new Store(folder, (event) => events.push(event));
  onTestFinished(() => store.games.flush());
  const toRow = ({ overview: { description, variant, finished, outcome }, ...summary }) => ({
    ...summary,
    ...{ description, variant: variant.label, finished, outcome: outcome?.title ?? null },
  });
  return {
    complaints: () => events.flatMap(({ text, failure }) => text ?? failure ?? []),
    place: () => store.place.value,
    settings: () => store.settings.value,
    library: () =>
      store
        .listGames()
        .sort((one, other) => one.createdAt - other.createdAt)
        .map(toRow),
    scores: (table) => ({
      best: bestTen(store.scores.value, table, true),
      statistics: statisticsOf(store.scores.value, table),
    }),
    load: (id) => restore(store.games.load(id), modes),
    save: (game) => store.saveGame(JSON.stringify(toSave(game))),
    undelete: async (id) => toRow(await store.games.undelete(id)),
    close: () => store.games.flush(),
  };
}

function folderOf(release) {
  const { root } = scratchFolder();
  release.copyData(root);
  return root;
}

/** The window now counts a raid's turns from 1, and tells them in fewer lines than the terminal. */
function shownBy(release, game) {
  const isOldRaid = release === FIRST_RELEASE && game.mode.id === 'raid';
  const position = isOldRaid ? { ...game.position, turn: game.position.turn - 1 } : game.position;
  return {
    description: game.mode.describe(position, game.setup),
    score: game.mode.score(game.position, game.setup)?.label ?? null,
    offers: offersOf(game).map(({ move }) => move),
    lastLines: (isOldRaid ? narrationOf : storyOf)(game).slice(-3),
  };
}

/** What a later version adds to any of these is its own affair. */
function expectAsReleased(data, seen) {
  expect(data.place()).toMatchObject(seen.place);
  expect(data.settings()).toMatchObject(seen.settings);
  expect(data.library()).toMatchObject(seen.library);
  for (const { table, ...scores } of seen.scores) expect(data.scores(table)).toMatchObject(scores);
}

describe.each([FIRST_RELEASE, SECOND_RELEASE])('$name', (release) => {
  const { seen } = release;
  const shown = (game) => shownBy(release, game);

  test('the released folder opens whole and without complaint, and again after that', async () => {
    const folder = folderOf(release);
    for (let launch = 0; launch < 2; launch++) {
      const data = open(folder);
      expectAsReleased(data, seen);
      await data.close();
      expect(data.complaints()).toEqual([]);
    }
  });

  test('its last good copies alone give all of it back', () => {
    const folder = folderOf(release);
    for (const name of readdirSync(folder, { recursive: true })) {
      if (name.endsWith('.json')) rmSync(join(folder, name));
    }
    expectAsReleased(open(folder), seen);
  });

  test('its deleted game can be brought back', async () => {
    const data = open(folderOf(release));
    expect(await data.undelete(seen.deleted.id)).toMatchObject(seen.deleted);
    expect(data.library()).toHaveLength(seen.library.length + 1);
  });

  test.each(seen.games)(
    '$mode game $id opens, plays on as it would have, and saves',
    async (was) => {
      const folder = folderOf(release);
      const data = open(folder);
      if (was.id === seen.deleted.id) await data.undelete(was.id);
      let game = data.load(was.id);
      expect(shown(game)).toEqual(was.opened);
      expect(storyOf(game)).toHaveLength(was.storyLines);
      expect(game.autoplayed).toBe(was.autoplayed);
      verifyByReplay(game);

      for (let count = 0; count < was.undone; count++) game = redo(game, game.playedAt);
      await data.save(after(game, was.nextMoves));
      await data.close();
      expect(shown(open(folder).load(was.id))).toEqual(was.playedOn);
      expect(data.complaints()).toEqual([]);
    },
  );
});
