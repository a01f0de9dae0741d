import type { Library, OpenedFiles } from '../../bridge';
import { refused, type Problem, type SourceFile } from '../../content/source';
import { setUp } from '../../game/game';
import type { ImportPorts } from '../../game/mode';
import { looksLikeSave } from '../../game/saves/save';
import { counted } from '../../game/words';
import { isIntact, type Edition } from '../../records/shelf';
import type { Dialog, FilesRead } from '../app.types';
import { fileOf, shelve, shelveFromGames } from './shelving';
import { waitOnMain, work, type Host } from './storage';
import { runJob } from '../worker/run-job';

function refusal(problems: readonly Problem[]): Dialog {
  return { kind: 'problems', problems };
}

function checking([first, ...more]: readonly SourceFile[]): string {
  return `Checking ${more.length > 0 ? counted(more.length + 1, 'file') : (first?.name ?? '')}`;
}

/** All of them or none. */
async function checkSaves(host: Host, { files, backups = [] }: OpenedFiles): Promise<FilesRead> {
  const problems = files.length > 0 ? await work(host, checking(files), 'checkSaves', files) : [];
  if (problems.length > 0) return { dialog: refusal(problems) };
  for (const backup of backups) {
    const { name } = backup;
    const fault = await waitOnMain(
      host,
      `Checking ${name}`,
      host.bridge.ask('checkBackup', backup),
    );
    if (!fault) continue;
    const message = `This backup cannot be opened: ${fault}. Nothing was changed.`;
    return { dialog: refusal([{ file: name, message }]) };
  }
  return { incoming: { saves: files.map(({ text }) => text), backups } };
}

async function readContent(host: Host, files: readonly SourceFile[]): Promise<Dialog> {
  const read = await work(host, checking(files), 'readContent', files);
  return 'problems' in read ? refusal(read.problems) : { kind: 'newGame', files, ...read };
}

function importPortsOf({ bridge, startWorker }: Host): ImportPorts {
  return {
    choose: (kind) => bridge.ask('chooseFiles', kind),
    async load(file, signal) {
      const read = await runJob(startWorker, 'readContent', [file], { signal });
      return 'loaded' in read ? read.loaded : refused(...read.problems);
    },
  };
}

/** Readies a mode's new-game form, and the list of the player's own that goes with it. */
export async function readyForm(host: Host, dialog: Dialog, library: Library): Promise<Dialog> {
  const mode = dialog.kind === 'newGame' && (await host.loadMode(dialog.modeId));
  if (!mode) return dialog;
  const games = library.games.filter((game) => game.mode === mode.id);
  const shelf = await shelveFromGames(host, library.shelf, games);
  const { loaded, files = [], isFromShelf } = dialog;
  if (loaded?.ok && !isFromShelf) {
    const text = files.length === 1 ? files[0]?.text : undefined;
    await shelve(host, shelf, { mode, setup: setUp(mode, '', {}, loaded.content), text });
  }
  const importChart = dialog.files && mode.format?.importChart?.(files, importPortsOf(host));
  return { ...dialog, ...(importChart && { importChart }) };
}

/** Tells files apart by what they hold, and hands them to the library or to their mode. */
export async function readFiles(host: Host, opened: OpenedFiles): Promise<FilesRead> {
  const { files, problems, backups } = opened;
  if (problems.length > 0) return { dialog: refusal(problems) };
  const hasSaves = Boolean(backups?.length) || files.some(({ text }) => looksLikeSave(text));
  return hasSaves ? checkSaves(host, opened) : { dialog: await readContent(host, files) };
}

export async function readEdition(host: Host, edition: Edition): Promise<Dialog> {
  const file = await fileOf(host, edition);
  if (!file) return refusal([{ file: edition.file, message: 'This file cannot be read.' }]);
  const isKept = isIntact(edition, file.text);
  const dialog = await readContent(host, [{ ...file, isKept }]);
  return isKept && dialog.kind === 'newGame' ? { ...dialog, isFromShelf: true } : dialog;
}

/** A worker can die, as when it runs out of memory. */
export function failureToRead(error: unknown): FilesRead {
  return { dialog: refusal([{ file: 'Open', message: `The check failed. ${String(error)}` }]) };
}
