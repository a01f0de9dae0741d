import type { Library, OpenedFiles } from '../../bridge';
import { unwrapped } from '../../content/page';
import { refused, type Problem, type SourceFile } from '../../content/source';
import { setUp } from '../../game/game';
import type { ImportPorts } from '../../game/mode';
import { looksLikeSave } from '../../game/saves/save';
import { counted } from '../../game/words';
import { isIntact, type Edition, type Shelf } from '../../records/shelf';
import type { Dialog, FilesRead } from '../app.types';
import { runJob } from '../worker/run-job';
import { fileOf, shelve, shelveFromGames } from './shelving';
import { waitOnMain, work, type Host } from './storage';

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
  return 'problems' in read ? refusal(read.problems) : { kind: 'opened', files, ...read };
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

/** Loads a mode, and lists any piece of the player's own that only their games still hold. */
export async function readyRoom(
  host: Host,
  modeId: string,
  { games, shelf }: Library,
): Promise<Shelf> {
  await host.loadMode(modeId);
  return shelveFromGames(
    host,
    shelf,
    games.filter((game) => game.mode === modeId),
  );
}

/** Keeps a piece that has been opened, before the player is asked whether to play it. */
export async function readyForm(host: Host, dialog: Dialog, library: Library): Promise<Dialog> {
  const mode = dialog.kind === 'opened' && (await host.loadMode(dialog.modeId));
  if (!mode) return dialog;
  const shelf = await readyRoom(host, mode.id, library);
  const { loaded, files, isFromShelf } = dialog;
  if (loaded?.ok && !isFromShelf) {
    const text = files.length === 1 ? files[0]?.text : undefined;
    await shelve(host, shelf, { mode, setup: setUp(mode, '', {}, loaded.content), text });
  }
  return { ...dialog, importChart: mode.format?.importChart?.(files, importPortsOf(host)) };
}

/** Tells files apart by what they hold, and hands them to the library or to their mode. */
export async function readFiles(host: Host, opened: OpenedFiles): Promise<FilesRead> {
  const { problems, backups } = opened;
  const files = opened.files.map(unwrapped);
  if (problems.length > 0) return { dialog: refusal(problems) };
  const hasSaves = Boolean(backups?.length) || files.some(({ text }) => looksLikeSave(text));
  return hasSaves ? checkSaves(host, opened) : { dialog: await readContent(host, files) };
}

export async function readEdition(host: Host, edition: Edition): Promise<Dialog> {
  const file = await fileOf(host, edition);
  if (!file) return refusal([{ file: edition.file, message: 'This file cannot be read.' }]);
  const isKept = isIntact(edition, file.text);
  const dialog = await readContent(host, [{ ...file, isKept }]);
  return isKept && dialog.kind === 'opened' ? { ...dialog, isFromShelf: true } : dialog;
}

/** A worker can die, as when it runs out of memory. */
export function failureToRead(error: unknown): FilesRead {
  return { dialog: refusal([{ file: 'Open', message: `The check failed. ${String(error)}` }]) };
}
