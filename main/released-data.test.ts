import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { takeWhile, uniq } from 'es-toolkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mustLoad } from '../core/content/source';
import { redo, setUp } from '../core/game/game';
import { replay, seek } from '../core/game/history';
import { scoreTableOf } from '../core/game/mode';
import { restore, toSave, upToDate, verifyByReplay } from '../core/game/saves/restore';
import { offersOf } from '../core/game/situation';
import { findMode, modes } from '../core/modes/registry';
import { findsOn } from '../core/records/chronicle';
import { streakOn } from '../core/records/days';
import { ratingIn } from '../core/records/ratings';
import { bestTen, statisticsOf } from '../core/records/scores';
import { isOffered } from '../core/records/shelf';
import { trophiesOn } from '../core/records/trophies';
import { openCard } from '../core/study/deck';
import { judgeMoves } from '../core/study/review';
import { coachOf } from '../core/testing/coaches';
import { after, narrationOf, outcomeKindOf, storyOf, wander } from '../core/testing/play';
import { redone, undone } from '../core/workshop/draft';
import { scratchFolder } from './cli/testing/shell';
import { mergeBackup, writeBackup } from './storage/backup/backup';
import { Store } from './storage/store';
import { FIRST_RELEASE, SECOND_RELEASE, THIRD_RELEASE } from './testing/released';
import { gist } from './testing/wording';

/** All that these tests know of the store. When it changes, this follows, and `seen` does not. */
function open(folder) {
  const events = [];
  const store = new Store(folder, (event) => events.push(event));
  onTestFinished(() => store.games.flush());
  const toRow = ({ overview: { description, variant, finished, outcome }, ...summary }) => ({
    ...summary,
    description,
    variant: variant.label,
    finished,
    outcome: outcome?.title ?? null,
  });
  return {
    store,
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
    load: async (id) => restore(await upToDate(store.games.load(id), modes), modes),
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
    description: gist(game.rules.describe(position, game.setup)),
    score: gist(game.rules.score(game.position, game.setup)?.label ?? ''),
    offers: offersOf(game).map(({ move }) => move),
    story: gist(...(isOldRaid ? narrationOf : storyOf)(game)),
  };
}

function expectShown(shown, { description, score, offers, lastLines }) {
  const ending = gist(...lastLines);
  expect({ ...shown, story: shown.story.slice(-ending.length) }).toEqual({
    description: gist(description),
    score: gist(score ?? ''),
    offers,
    story: ending,
  });
}

/** What a later version adds to any of these is its own affair. */
function expectAsReleased(data, seen) {
  expect(data.place()).toMatchObject(seen.place);
  expect(data.settings()).toMatchObject(seen.settings);
  expect(data.library()).toMatchObject(seen.library);
  for (const { table, ...scores } of seen.scores) expect(data.scores(table)).toMatchObject(scores);
}

describe.each([FIRST_RELEASE, SECOND_RELEASE, THIRD_RELEASE])('$name', (release) => {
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

  test.each(seen.games.filter(({ mode }) => mode !== 'quest' || release === THIRD_RELEASE))(
    '$mode game $id opens, plays on as it would have, and saves',
    async (was) => {
      const folder = folderOf(release);
      const data = open(folder);
      if (was.id === seen.deleted.id) await data.undelete(was.id);
      let game = await data.load(was.id);
      expectShown(shown(game), was.opened);
      expect(storyOf(game)).toHaveLength(was.storyLines);
      expect(game.autoplayed).toBe(was.autoplayed);
      verifyByReplay(game);

      for (let count = 0; count < was.undone; count++) game = redo(game, game.playedAt);
      await data.save(after(game, was.nextMoves));
      await data.close();
      expectShown(shown(await open(folder).load(was.id)), was.playedOn);
      expect(data.complaints()).toEqual([]);
    },
  );
});

const sum = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

async function mergedInto(folder, path) {
  const store = new Store(folder, () => undefined);
  expect((await mergeBackup(store, path, () => undefined)).failure).toBeUndefined();
  await store.flush();
  return folder;
}

const OLD_BACKUP = join(SECOND_RELEASE.root, 'all.emberhall-backup');
const WAYS_TO_GET_IT = {
  'its folder': () => folderOf(SECOND_RELEASE),
  'its backup': () => mergedInto(scratchFolder().root, OLD_BACKUP),
  async "today's backup of its folder"() {
    const path = scratchFolder().path('backup');
    const store = new Store(folderOf(SECOND_RELEASE), () => undefined);
    expect(await writeBackup(store, path, () => undefined)).toEqual({ leftOut: [] });
    await store.flush();
    return mergedInto(scratchFolder().root, path);
  },
};

test.each(Object.keys(WAYS_TO_GET_IT))(
  'all else of the second release comes whole from %s',
  async (way) => {
    const { seen } = SECOND_RELEASE;
    const folder = await WAYS_TO_GET_IT[way]();
    const data = open(folder);
    expect(data.library()).toMatchObject(seen.library);
    expect(data.settings()).toMatchObject(seen.settings);
    for (const { table, ...scores } of seen.scores)
      expect(data.scores(table)).toMatchObject(scores);

    const { store } = data;
    const { scores, shelf, removed, deleted } = store.library.open();
    expect([...removed, ...deleted].map(({ id }) => id)).toEqual([
      ...seen.removed,
      seen.deleted.id,
    ]);
    expect(trophiesOn(scores).map(({ id }) => id)).toEqual(seen.trophies);
    expect([...findsOn(scores)].sort()).toEqual(seen.finds);
    expect(scores.dailies).toEqual(
      expect.arrayContaining(seen.dailies.map((day) => expect.objectContaining(day))),
    );
    expect(streakOn(scores, seen.streak.on)).toBe(seen.streak.days);
    for (const { id, pictures } of seen.games) {
      expect(store.games.peek(id).content?.pictures?.map(({ data }) => sum(data)) ?? []).toEqual(
        pictures,
      );
    }

    const pieces = shelf.editions.filter(isOffered).map(({ title, mode: id, file }) => {
      const text = store.content.read(file);
      const mode = findMode(id);
      const content = mustLoad(mode.format.load([{ name: file, text, isKept: true }]));
      return {
        title,
        mode: id,
        file,
        text: sum(text),
        table: scoreTableOf(mode, setUp(mode, '', {}, content)).key,
      };
    });
    expect(pieces).toEqual(seen.shelf);

    const drafts = store.drafts.list().map(({ id, title, isDeleted = false }) => {
      const draft = store.drafts.fileOf(id).open();
      const allUndone = sum(draft.done.reduce((each) => undone(each, 0), draft).text);
      const allRedone = sum(draft.undone.reduce((each) => redone(each, 0), draft).text);
      return {
        id,
        title,
        isDeleted,
        text: sum(draft.text),
        steps: draft.done.length,
        allUndone,
        allRedone,
      };
    });
    expect(drafts).toEqual(seen.drafts);

    const deck = store.records.deck.value;
    expect(deck.solved).toEqual(seen.solved);
    expect(deck.cards).toMatchObject(seen.cards.map(({ id, misses }) => ({ id, misses })));
    for (const [at, card] of deck.cards.entries()) {
      const moves = offersOf(await openCard(deck, card, findMode(card.mode))).map(
        ({ move }) => move,
      );
      expect(moves).toContain(seen.cards[at].better);
    }
    expect(store.records.accuracies.value.entries).toMatchObject(seen.accuracies);
    expect(data.complaints()).toEqual([]);
  },
);

test.each(SECOND_RELEASE.seen.games.filter(({ mode }) => mode === 'quest'))(
  'the released quest $id stores its stops, goes back to its start, and is reviewed whole',
  async ({ id }) => {
    const game = await open(folderOf(SECOND_RELEASE)).load(id);
    const points = [...replay(game)];
    const entered = uniq(points.flatMap(({ position }) => position.visit?.entry.row ?? []));
    expect(game.setup.parts.map(({ entry }) => entry.row)).toEqual(expect.arrayContaining(entered));
    for (const cursor of [game.cursor - 1, game.cursor >> 1, 0]) {
      expect(seek(game, cursor).position).toEqual(points[cursor].position);
    }
    expect([...judgeMoves(game, coachOf(game))]).toHaveLength(game.cursor + 1);
  },
);

// A quest is told in new words, and the stops that it has yet to enter are today's.
test.each(SECOND_RELEASE.seen.games.filter(({ mode }) => mode === 'quest'))(
  'the released quest $id opens as it stood, plays its stop out as it would have, and goes on to an end',
  async (was) => {
    const folder = folderOf(SECOND_RELEASE);
    const data = open(folder);
    let game = await data.load(was.id);
    const { score, offers } = shownBy(SECOND_RELEASE, game);
    expect({ score, offers: offers.slice(0, was.opened.offers.length) }).toEqual({
      score: gist(was.opened.score ?? ''),
      offers: was.opened.offers,
    });
    expect(storyOf(game)).toHaveLength(was.storyLines);
    verifyByReplay(game);

    for (let count = 0; count < was.undone; count++) game = redo(game, game.playedAt);
    game = wander(
      after(
        game,
        takeWhile([...was.nextMoves], (move) => !move.startsWith('#go')),
      ),
      5000,
    );
    expect(outcomeKindOf(game)).toBeDefined();
    await data.save(game);
    await data.close();
    const again = await open(folder).load(was.id);
    expect(again.position).toEqual(game.position);
    verifyByReplay(again);
    expect(data.complaints()).toEqual([]);
  },
);

test('the third release keeps its ratings, trophies and drafts', () => {
  const { seen } = THIRD_RELEASE;
  const { store } = open(folderOf(THIRD_RELEASE));
  const { scores } = store.library.open();
  for (const [mode, rating] of Object.entries(seen.ratings))
    expect(Math.round(ratingIn(scores, mode).rating)).toBe(rating);
  expect(trophiesOn(scores).map(({ id }) => id)).toEqual(expect.arrayContaining(seen.trophies));
  expect(store.drafts.list()).toMatchObject(seen.drafts);
});
