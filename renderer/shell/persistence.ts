import type { Game } from '../../core/game/game';
import { restore, toSave } from '../../core/game/restore';
import type { Save } from '../../core/game/save';
import { DamagedError, TooNewError } from '../../core/game/stored';
import { modes } from '../../core/modes/registry';
import { bridge } from '../bridge';
import { app, gameInPlay } from './actor';
import { launch } from './launch';
import { notify } from './notices';

/** Games that main already has exactly as they are. */
const handedOver = new WeakSet<Game>();

export function saveGame(game: Game): void {
  handedOver.add(game);
  bridge.ask('saveGame', JSON.stringify(toSave(game))).catch((error: unknown) => {
    notify({ text: `This game is not being saved. ${String(error)}` });
  });
}

/** Main has checked the text against the save schema; the mode checks the rest. */
function restoreText(text: string): Game {
  const game = restore(JSON.parse(text) as Save, modes);
  handedOver.add(game);
  return game;
}

/** Gives nothing if the game cannot be opened, after telling the player why. */
export async function loadGame(id: string): Promise<Game | undefined> {
  let text = await bridge.ask('loadGame', id);
  // Each recovery sets one file aside, so this ends with the last good copy at the latest.
  while (text !== null) {
    try {
      return restoreText(text);
    } catch (error) {
      if (error instanceof TooNewError) {
        notify({ text: `That game is left untouched: ${error.message}.` });
        return undefined;
      }
      if (!(error instanceof DamagedError)) throw error;
      text = await bridge.ask('recoverGame', { id, cause: error.message.slice(0, 500) });
    }
  }
  app.send({ type: 'removed', id });
  return undefined;
}

/** Hands every change to main at once, so that closing never has to wait for the page. */
export function persistChanges(): void {
  let { place, settings } = launch;
  app.subscribe({
    next({ context }) {
      const game = gameInPlay();
      if (game && !handedOver.has(game)) saveGame(game);
      if (place !== (game?.id ?? null))
        void bridge.ask('rememberPlace', (place = game?.id ?? null));
      if (settings !== context.settings)
        void bridge.ask('saveSettings', (settings = context.settings));
    },
    error: () => undefined,
  });
}
