import { app, clipboard, type BrowserWindow } from 'electron';
import type { Launch } from '../core/bridge';
import { parseSave, type Save } from '../core/game/saves/save';
import type { KeyChoices } from '../core/keymap';
import type { Backups } from './backups';
import type { Close } from './window/closing';
import { exportFile } from './exporting';
import type { EventQueue, Handlers } from './ipc';
import { mergeRecord } from './storage/record-values';
import type { Store } from './storage/store';
import { applyTheme } from './window/theme';
import { zoom } from './window/window-zoom';
import { workshopHandlers } from './workshop';

/** A sync service may bring a picture well before the save that uses it. */
const PATIENCE_WITH_PICTURES_MS = 86_400_000;

interface Parts {
  readonly window: BrowserWindow;
  readonly store: Store;
  readonly events: EventQueue;
  readonly backups: Backups;
  readonly close: Close;
  readonly showMenu: (choices: KeyChoices) => void;
}

function asText(save: Save | undefined): string | null {
  return save ? JSON.stringify(save) : null;
}

export function createHandlers({
  window,
  store,
  events,
  backups,
  close,
  showMenu,
}: Parts): Handlers {
  // Listed while the page is still loading; a page that loads again gets a fresh list.
  const earlyListings = [store.library.open()];
  void store.enter(store.place.value.game);
  const refresh = (): void => store.library.refresh();
  return {
    launch: () =>
      JSON.stringify({
        ...(earlyListings.pop() ?? store.library.open()),
        settings: store.settings.value,
        place: store.place.value.game,
        draft: store.place.value.draft,
        version: app.getVersion(),
        locale: app.getSystemLocale(),
      } satisfies Launch),
    listening() {
      events.connect(window.webContents);
      events.send({ type: 'saving', failure: store.writer.failure });
      store.games.prunePictures(Date.now() - PATIENCE_WITH_PICTURES_MS);
    },
    readyToClose: close,
    closeAnyway: () => window.destroy(),

    saveGame: (text) => store.saveGame(text),
    loadGame: (id) => asText(store.loadGame(id)),
    recoverGame: async ({ id, cause }) => asText(await store.games.recover(id, cause)),
    preserveGame: (id) => store.games.preserve(id) ?? null,
    deleteGame: (id) => store.games.delete(id).finally(refresh),
    undeleteGame: async (id) => (await store.games.undelete(id).finally(refresh)) ?? null,
    removeGames: (ids) => store.library.remove(ids).then(() => store.reviews.erase(ids)),
    peekGames: (ids) => ids.flatMap((id) => asText(store.games.peek(id)) ?? []),
    async mergeScores(board) {
      await mergeRecord(store.records, 'scores', board);
      events.send({ type: 'scores', scores: store.scores.value });
    },
    loadReview: (id) => store.reviews.load(id),
    saveReview: ({ id, review }) => store.reviews.save(id, review),
    loadProgress: () => ({
      deck: store.records.deck.value,
      accuracies: store.records.accuracies.value,
    }),
    mergeProgress: ({ deck, accuracies }) =>
      Promise.all([
        mergeRecord(store.records, 'deck', deck),
        mergeRecord(store.records, 'accuracies', accuracies),
      ]),
    shelve: ({ edition, text }) => store.content.shelve(edition, text),
    loadContent: (file) => store.content.read(file),
    importGames: (texts) => store.library.import(texts.map(parseSave)),
    exportBackup: () => backups.export(),
    receiveBackup: ({ ticket, bytes }) => backups.receive(ticket, bytes),
    checkBackup: (file) => backups.check(file),
    async mergeBackup(file) {
      const merged = await backups.merge(file);
      applyTheme(store.settings.value);
      showMenu(store.settings.value);
      return merged;
    },
    rememberPlace: (game) => store.enter(game),
    saveSettings(settings) {
      applyTheme(settings);
      showMenu(settings);
      return store.saveSettings(settings);
    },

    chooseFiles: async (kind) => (await import('./files/dialogs')).chooseFiles(window, kind),
    decodeFiles: async (dropped) => (await import('./files/read')).decodeFiles(dropped),
    exportFile: ({ name, bytes }) => exportFile(window, name, () => bytes, events.send),
    zoom: (way) => zoom(window.webContents, way),
    ...workshopHandlers(window, store, events),
    copyText: (text) => clipboard.writeText(text),
  };
}
