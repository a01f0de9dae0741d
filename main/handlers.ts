import { app, clipboard, type BrowserWindow } from 'electron';
import type { Launch } from '../core/bridge';
import type { Save } from '../core/game/save';
import type { EventQueue, Handlers } from './ipc';
import type { Store } from './storage/store';
import { causeOf } from './system-error';
import { applyTheme } from './theme';

interface Parts {
  readonly window: BrowserWindow;
  readonly store: Store;
  readonly events: EventQueue;
  readonly close: () => void;
}

function asText(save: Save | undefined): string | null {
  return save ? JSON.stringify(save) : null;
}

export function createHandlers({ window, store, events, close }: Parts): Handlers {
  // Listed while the page is still loading; a page that loads again gets a fresh list.
  const earlyListings = [store.listGames()];
  return {
    launch: () =>
      JSON.stringify({
        games: earlyListings.pop() ?? store.listGames(),
        settings: store.settings.value,
        scores: store.scores.value,
        place: store.place.value.game,
        version: app.getVersion(),
      } satisfies Launch),
    listening() {
      events.connect(window.webContents);
      events.send({ type: 'saving', failure: store.writer.failure });
    },
    readyToClose: close,

    saveGame: (text) => store.saveGame(text),
    loadGame: (id) => asText(store.games.load(id)),
    recoverGame: async ({ id, cause }) => asText(await store.games.recover(id, cause)),
    deleteGame: (id) => store.games.delete(id),
    undeleteGame: async (id) => (await store.games.undelete(id)) ?? null,
    rememberPlace: (game) => store.remember({ game }),
    saveSettings(settings) {
      applyTheme(settings);
      return store.settings.set(settings);
    },

    // These load their encoding tables only when a player first needs them.
    chooseFiles: async (kind) => (await import('./files/dialogs')).chooseFiles(window, kind),
    decodeFiles: async (files) => (await import('./files/read')).decodeFiles(files),
    async exportFile(file) {
      try {
        return await (await import('./files/dialogs')).exportFile(window, file);
      } catch (error) {
        const text = `${file.name} could not be written, because ${causeOf(error)}.`;
        events.send({ type: 'notice', text });
        return false;
      }
    },
    copyText: (text) => clipboard.writeText(text),
  };
}
