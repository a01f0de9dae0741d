import type { Game, Identity } from '../../game/game';
import type { Mode } from '../../game/mode';
import { rebuild, restore, toSave, toSummary, upToDate } from '../../game/saves/restore';
import { parseSave, type Save } from '../../game/saves/save';
import { DamagedError, isRefusal, TooNewError } from '../../game/saves/stored';
import { clipped, counted, figure } from '../../game/words';
import type { Notice, Report } from '../app.types';
import type { JobInput, JobName, JobResult } from '../worker/jobs';
import type { Ports } from '../ports';
import { runJob, type Watcher } from '../worker/run-job';

/** The ports, and a way to tell the chart what was found on the way. */
export interface Host extends Ports {
  readonly report: (report: Report) => void;
  /** Tells when the state that this work is for has been left. */
  readonly signal?: Watcher['signal'];
}

/** Does a long job in a worker, and keeps the chart told of how far it has got. */
export function work<Name extends JobName>(
  { startWorker, report, signal }: Host,
  label: string,
  name: Name,
  input: JobInput<Name>,
): Promise<JobResult<Name>> {
  report({ type: 'working', work: { label } });
  const onProgress = (percent: number): void =>
    report({ type: 'working', work: { label, percent } });
  return runJob(startWorker, name, input, { onProgress, signal });
}

/** Keeps the chart told of how far main has got with a backup, until it answers. */
export async function waitOnMain<Result>(
  { bridge, report, signal }: Host,
  label: string,
  answer: Promise<Result>,
): Promise<Result> {
  const stop = bridge.listen((event) => {
    if (event.type !== 'progress') return;
    report({ type: 'working', work: { label, percent: event.percent } });
  });
  signal?.addEventListener('abort', stop);
  return answer.finally(stop);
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

/** Gives nothing if not even the seed, the options and the content can be used. */
async function rebuildText(
  text: string,
  id: string,
  modes: readonly Mode[],
): Promise<Game | undefined> {
  try {
    return rebuild(await upToDate({ ...parseSave(text), id }, modes), modes);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** Replaces a damaged save with what its moves lead to, or its last good copy's if they go further. */
async function mend(host: Host, save: Save, rebuilt: Game, cause: string): Promise<Game> {
  const copy = await host.bridge.ask('preserveGame', save.id);
  const other = copy === null ? undefined : await rebuildText(copy, save.id, [rebuilt.mode]);
  const game = other && other.moves.length > rebuilt.moves.length ? other : rebuilt;
  const kept = game.moves.length;
  const all = save.moves.length;
  const extent =
    kept < all ? `the first ${figure(kept)} of its ${counted(all, 'move')}` : 'all of its moves';
  addToLibrary(host, game);
  notify(host, {
    text: `This game's save was damaged: ${cause}. It has been rebuilt from its seed and ${extent}. The damaged file is kept in the "set-aside" folder.`,
  });
  return game;
}

/** Gives nothing if the game cannot be opened, after telling the player why. */
export async function loadGame(host: Host, id: string): Promise<Game | undefined> {
  let text = await host.bridge.ask('loadGame', id);
  // Each recovery sets one file aside, so this ends with the last good copy at the latest.
  while (text !== null) {
    // Main has checked the text against the save schema; the mode checks the rest.
    const save = JSON.parse(text) as Save;
    const mode = await host.loadMode(save.mode);
    const modes = mode ? [mode] : [];
    try {
      return restore(await upToDate(save, modes), modes);
    } catch (error) {
      if (error instanceof TooNewError) {
        notify(host, { text: `That game is left untouched: ${error.message}.` });
        return undefined;
      }
      if (!(error instanceof DamagedError)) throw error;
      const cause = clipped(error.message, 500);
      const rebuilt = await rebuildText(text, id, modes);
      if (rebuilt) return mend(host, save, rebuilt, cause);
      text = await host.bridge.ask('recoverGame', { id, cause });
    }
  }
  host.report({ type: 'unlisted', id });
  return undefined;
}
