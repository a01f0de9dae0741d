import { exportRequest, type Library, type Request } from '../../bridge';
import { copyGame, type Game } from '../../game/game';
import { toSave, toSummary } from '../../game/saves/restore';
import { MAX_NAME_LENGTH, type Summary } from '../../game/saves/save';
import { clipped, listed } from '../../game/words';
import { findModeName, modeNames } from '../../modes/names';
import { dayText } from '../../records/days';
import type { Task } from '../app.types';
import { markEdition } from './shelving';
import { addToLibrary, loadGame, newIdentity, notify, waitOnMain, type Host } from './storage';

/** Of the things that a backup leaves out. */
const MOST_NAMED = 12;

export function titleOf({ name, mode, overview }: Summary): string {
  return name || `${findModeName(mode)?.title ?? mode}: ${overview.variant.label}`;
}

async function amend(host: Host, id: string, change: Partial<Game>): Promise<void> {
  const game = await loadGame(host, id);
  if (game) addToLibrary(host, { ...game, ...change });
}

async function keepCopy(host: Host, summary: Summary): Promise<void> {
  const game = await loadGame(host, summary.id);
  if (!game) return;
  const name = clipped(`Copy of ${titleOf(summary)}`, MAX_NAME_LENGTH);
  // Dated just before the original, so that the door still leads to the original.
  const playedAt = Math.max(0, game.playedAt - 1);
  addToLibrary(host, { ...copyGame(game, newIdentity(host)), name, playedAt });
  notify(host, { text: `Kept "${name}".`, passing: true });
}

async function exportGame(host: Host, game: Game | undefined): Promise<void> {
  if (!game) return;
  const title = titleOf(toSummary(game));
  const file = exportRequest(`${title.replace(': ', ' ')}.emberhall`, JSON.stringify(toSave(game)));
  if (await host.bridge.ask('exportFile', file)) {
    notify(host, { text: `Exported "${title}".`, passing: true });
  }
}

async function deleteGame(host: Host, summary: Summary): Promise<void> {
  const { id, overview } = summary;
  if (!(await host.bridge.ask('deleteGame', id))) return;
  notify(host, {
    text: `Deleted "${titleOf(summary)}" (${overview.description}). Its score is kept.`,
    passing: true,
    action: { label: 'Undo', task: { type: 'undelete', id } },
  });
}

/** Resolves to whether everything was written. */
export async function backUp(host: Host): Promise<boolean> {
  const written = await waitOnMain(
    host,
    'Backing up',
    host.bridge.ask('exportBackup', undefined),
  ).finally(() => host.report({ type: 'working' }));
  if (!written) return false;
  const { name, leftOut } = written;
  const unnamed = leftOut.length - MOST_NAMED;
  const named = unnamed > 1 ? [...leftOut.slice(0, MOST_NAMED), `${unnamed} more`] : leftOut;
  notify(
    host,
    leftOut.length === 0
      ? {
          text: `Everything is backed up in "${name}". To restore it, here or on another computer, choose Game, Restore a Backup.`,
          passing: true,
        }
      : { text: `The backup is written, but without ${listed(named)}, which could not be read.` },
  );
  return leftOut.length === 0;
}

async function copy(host: Host, text: string, what: string): Promise<void> {
  await host.bridge.ask('copyText', text);
  notify(host, { text: `Copied ${what}.`, passing: true });
}

async function chooseFiles({ bridge, report }: Host, kind: Request<'chooseFiles'>): Promise<void> {
  const opened = await bridge.ask('chooseFiles', kind);
  report({ type: 'input', intent: { type: 'files', opened } });
}

export async function doTask(host: Host, task: Task, { shelf, scores }: Library): Promise<unknown> {
  switch (task.type) {
    case 'rename':
      return amend(host, task.id, { name: task.name });
    case 'markAssisted':
      return amend(host, task.id, { assisted: true });
    case 'copy':
      return keepCopy(host, task.summary);
    case 'delete':
      return deleteGame(host, task.summary);
    case 'undelete':
      return host.bridge.ask('undeleteGame', task.id);
    case 'remove':
      return host.bridge.ask('removeGames', [...task.ids]);
    case 'backUp':
      return backUp(host);
    case 'export':
      return exportGame(host, task.game);
    case 'exportSaved':
      return exportGame(host, await loadGame(host, task.id));
    case 'unshelve':
      return markEdition(host, shelf, task.edition, 'removedAt');
    case 'reshelve':
      return markEdition(host, shelf, task.edition, 'restoredAt');
    case 'copySeed':
      return copy(host, task.seed, `the seed ${task.seed}`);
    case 'copyDay':
      return copy(host, dayText(scores, task.date, modeNames), 'the day’s results');
    case 'chooseFiles':
      return chooseFiles(host, task.kind);
  }
}
