import { exportRequest, type Library, type Request } from '../bridge';
import { copyGame, type Game } from '../game/game';
import { toSave, toSummary } from '../game/restore';
import { MAX_NAME_LENGTH, type Summary } from '../game/save';
import { clipped, listed } from '../game/words';
import { findModeName, modeNames } from '../modes/names';
import { dayText } from '../records/days';
import type { Chore } from './app.types';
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
    action: { label: 'Undo', chore: { type: 'undelete', id } },
  });
}

/** Resolves to whether everything was written. */
async function backUp(host: Host): Promise<boolean> {
  const written = await waitOnMain(
    host,
    'Backing up',
    host.bridge.ask('exportBackup', undefined),
  ).finally(() => host.report({ type: 'working' }));
  if (!written) return false;
  const { leftOut } = written;
  const unnamed = leftOut.length - MOST_NAMED;
  const named = unnamed > 1 ? [...leftOut.slice(0, MOST_NAMED), `${unnamed} more`] : leftOut;
  notify(
    host,
    leftOut.length === 0
      ? {
          text: 'Everything is backed up. Open that file on any computer to merge it.',
          passing: true,
        }
      : { text: `The backup is written, but without ${listed(named)}, which could not be read.` },
  );
  return leftOut.length === 0;
}

/** Messages reach main in order, so this one follows the last save. */
async function close({ bridge, report }: Host): Promise<void> {
  const cause = await bridge.ask('readyToClose', undefined);
  if (cause) report({ type: 'showDialog', dialog: { kind: 'unsaved', cause } });
}

async function copy(host: Host, text: string, what: string): Promise<void> {
  await host.bridge.ask('copyText', text);
  notify(host, { text: `Copied ${what}.`, passing: true });
}

async function chooseFiles({ bridge, report }: Host, kind: Request<'chooseFiles'>): Promise<void> {
  const opened = await bridge.ask('chooseFiles', kind);
  report({ type: 'input', intent: { type: 'files', opened } });
}

export async function doChore(
  host: Host,
  chore: Chore,
  { shelf, scores }: Library,
): Promise<unknown> {
  switch (chore.type) {
    case 'rename':
      return amend(host, chore.id, { name: chore.name });
    case 'markAssisted':
      return amend(host, chore.id, { assisted: true });
    case 'copy':
      return keepCopy(host, chore.summary);
    case 'delete':
      return deleteGame(host, chore.summary);
    case 'undelete':
      return host.bridge.ask('undeleteGame', chore.id);
    case 'remove':
      return host.bridge.ask('removeGames', [...chore.ids]);
    case 'backUp':
      return backUp(host);
    case 'backUpAndClose':
      return (await backUp(host)) ? host.bridge.ask('closeAnyway', undefined) : undefined;
    case 'close':
      return close(host);
    case 'closeAnyway':
      return host.bridge.ask('closeAnyway', undefined);
    case 'export':
      return exportGame(host, chore.game);
    case 'exportSaved':
      return exportGame(host, await loadGame(host, chore.id));
    case 'unshelve':
      return markEdition(host, shelf, chore.edition, 'removedAt');
    case 'reshelve':
      return markEdition(host, shelf, chore.edition, 'restoredAt');
    case 'copySeed':
      return copy(host, chore.seed, `the seed ${chore.seed}`);
    case 'copyDay':
      return copy(host, dayText(scores, chore.date, modeNames), 'the day’s results');
    case 'chooseFiles':
      return chooseFiles(host, chore.kind);
  }
}
