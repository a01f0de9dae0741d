import type { Game, Identity } from '../game/game';
import { restore, toSave, toSummary } from '../game/restore';
import type { Save } from '../game/save';
import { DamagedError, TooNewError } from '../game/stored';
import type { Notice, Report } from './app.types';
import type { Ports } from './ports';

/** The ports, and a way to tell the chart what was found on the way. */
export interface Host extends Ports {
  readonly report: (report: Report) => void;
}

export function notify({ report }: Host, notice: Notice): void {
  report({ type: 'notice', notice });
}

export function newIdentity({ randomId, now }: Host): Identity {
  return { id: randomId(), at: now() };
}

/** Hands the game to main at once, so that closing never has to wait for the page. */
export function saveGame(host: Host, game: Game): void {
  host.bridge.ask('saveGame', JSON.stringify(toSave(game))).catch((error: unknown) => {
    notify(host, { text: `This game is not being saved. ${String(error)}` });
  });
}

export function addToLibrary(host: Host, game: Game): void {
  saveGame(host, game);
  host.report({ type: 'listed', summary: toSummary(game) });
}

/** Main has checked the text against the save schema; the mode checks the rest. */
async function restoreText({ loadMode }: Host, text: string): Promise<Game> {
  const save = JSON.parse(text) as Save;
  const mode = await loadMode(save.mode);
  return restore(save, mode ? [mode] : []);
}

/** Gives nothing if the game cannot be opened, after telling the player why. */
export async function loadGame(host: Host, id: string): Promise<Game | undefined> {
  let text = await host.bridge.ask('loadGame', id);
  // Each recovery sets one file aside, so this ends with the last good copy at the latest.
  while (text !== null) {
    try {
      return await restoreText(host, text);
    } catch (error) {
      if (error instanceof TooNewError) {
        notify(host, { text: `That game is left untouched: ${error.message}.` });
        return undefined;
      }
      if (!(error instanceof DamagedError)) throw error;
      text = await host.bridge.ask('recoverGame', { id, cause: error.message.slice(0, 500) });
    }
  }
  host.report({ type: 'unlisted', id });
  return undefined;
}
