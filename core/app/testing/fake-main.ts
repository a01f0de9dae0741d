import { toSave } from '../../game/saves/restore';
import { mergeAccuracies, NO_ACCURACIES } from '../../study/accuracies';
import { EMPTY_DECK, mergeDecks } from '../../study/deck';
import { isWorthKeeping, parseSave, summaryOf } from '../../game/saves/save';
import { asImported, mergeSave } from '../../game/saves/save-merge';
import { foldScores, mergeScores } from '../../records/fold';
import { NO_SCORES } from '../../records/scores';
import { EMPTY_SHELF, withEditions } from '../../records/shelf';
import { DEFAULT_SETTINGS } from '../../settings';

/** Main, as far as the charts can tell: its files are maps of text. */
export function fakeMain({ games, place, settings }) {
  const listeners = new Set();
  const main = {
    saves: new Map(games.map((game) => [game.id, JSON.stringify(toSave(game))])),
    lastGoodCopies: new Map(),
    deleted: new Map(),
    removed: [],
    scores: NO_SCORES,
    shelf: EMPTY_SHELF,
    content: new Map(),
    drafts: new Map(),
    reviews: new Map(),
    progress: { deck: EMPTY_DECK, accuracies: NO_ACCURACIES },
    /** Why moves are unsaved. */
    failure: null,
    isClosed: false,
    place,
    settings: { ...DEFAULT_SETTINGS, knowsAssisted: true, ...settings },
    /** Every request, in order, as `[channel, request]`. */
    asked: [],
    tell: (event) => listeners.forEach((listener) => listener(event)),
  };
  const move = (id, from, to) => from.has(id) && to.set(id, from.get(id)) && from.delete(id);
  const savesIn = (folder) => [...folder.values()].map((text) => JSON.parse(text));
  function library() {
    const [games, deleted] = [main.saves, main.deleted].map((folder) =>
      savesIn(folder).map(summaryOf),
    );
    return {
      games,
      deleted,
      removed: main.removed,
      shelf: main.shelf,
      scores: foldScores(main.scores, [...games, ...deleted]),
    };
  }
  const changingLibrary = (handle) => (request) => {
    const answer = handle(request);
    main.tell({ type: 'library', library: library() });
    return answer;
  };
  function importGame(text) {
    const destination = {
      relatives: savesIn(main.saves),
      isTaken: (id) => main.saves.has(id),
      openId: main.place,
    };
    const { kind, save } = mergeSave(asImported(parseSave(text)), destination);
    main.saves.set(save.id, JSON.stringify(save));
    return { kind, id: save.id };
  }
  const handlers = {
    launch: () =>
      JSON.stringify({
        ...library(),
        settings: main.settings,
        place: main.place,
        version: '1.2.3',
      }),
    saveGame(text) {
      const save = parseSave(text);
      if (isWorthKeeping(save) || main.saves.has(save.id)) main.saves.set(save.id, text);
      if (save.standing.outcome) main.tell({ type: 'scores', scores: library().scores });
      return true;
    },
    loadGame: (id) => main.saves.get(id) ?? null,
    recoverGame: ({ id }) =>
      move(id, main.lastGoodCopies, main.saves) ? main.saves.get(id) : null,
    preserveGame: (id) => main.lastGoodCopies.get(id) ?? null,
    deleteGame: changingLibrary((id) => move(id, main.saves, main.deleted)),
    undeleteGame: changingLibrary((id) =>
      move(id, main.deleted, main.saves) ? summaryOf(parseSave(main.saves.get(id))) : null,
    ),
    removeGames: changingLibrary((ids) => {
      main.removed = [
        ...main.removed,
        ...savesIn(main.deleted).filter(({ id }) => ids.includes(id)),
      ];
      for (const id of ids) main.deleted.delete(id);
    }),
    importGames: changingLibrary((texts) => texts.map(importGame)),
    shelve({ edition, text }) {
      if (text !== undefined) main.content.set(edition.file, text);
      return (main.shelf = withEditions(main.shelf, [edition]));
    },
    loadContent: (file) => main.content.get(file) ?? null,
    listDrafts: () => savesIn(main.drafts),
    loadDraft: (id) => main.drafts.get(id) ?? null,
    saveDraft(change) {
      const before = JSON.parse(main.drafts.get(change.id) ?? '{"done":[],"undone":[]}');
      const changed = (name) => {
        const { dropped, added } = change[name];
        return [...before[name].slice(0, before[name].length - dropped), ...added];
      };
      const draft = { ...change, done: changed('done'), undone: changed('undone') };
      main.drafts.set(change.id, JSON.stringify(draft));
    },
    markDraft({ id, isDeleted }) {
      main.drafts.set(id, JSON.stringify({ ...JSON.parse(main.drafts.get(id)), isDeleted }));
    },
    eraseDraft: (id) => main.drafts.delete(id),
    peekGames: (ids) => ids.flatMap((id) => main.saves.get(id) ?? main.deleted.get(id) ?? []),
    mergeScores: changingLibrary((board) => (main.scores = mergeScores(main.scores, board))),
    loadReview: (id) => main.reviews.get(id) ?? null,
    saveReview: ({ id, review }) => main.reviews.set(id, review),
    loadProgress: () => main.progress,
    mergeProgress({ deck, accuracies }) {
      main.progress = {
        deck: mergeDecks(main.progress.deck, deck),
        accuracies: mergeAccuracies(main.progress.accuracies, accuracies),
      };
    },
    readyToClose() {
      main.isClosed = !main.failure;
      return main.failure;
    },
    closeAnyway: () => (main.isClosed = true),
    rememberPlace: (id) => (main.place = id),
    saveSettings: (changed) => (main.settings = changed),
    exportFile: () => true,
  };
  const bridge = {
    async ask(channel, request) {
      main.asked.push([channel, request]);
      return handlers[channel]?.(request);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return Object.assign(main, { bridge, handlers });
}
