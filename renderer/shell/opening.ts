import { MAX_FILES_AT_ONCE, type OpenedFiles } from '../../core/bridge';
import { unrecognised, type Problem, type SourceFile } from '../../core/content/source';
import { copyGame } from '../../core/game/game';
import { readSaveFile } from '../../core/game/import';
import { looksLikeSave, MAX_SAVE_SIZE } from '../../core/game/save';
import { modes } from '../../core/modes/registry';
import { bridge } from '../bridge';
import { app } from './actor';
import { closeDialog, openDialog } from './dialogs/open-dialog';
import { newIdentity } from './games';
import { addToLibrary } from './library/keeping';

function refuse(problems: readonly Problem[]): void {
  openDialog.set({ kind: 'problems', problems });
}

/** All of them or none. Each gets a new id, so no import can replace a game. */
function importSaves(files: readonly SourceFile[]): void {
  const results = files.map((file) => readSaveFile(file, modes));
  const problems = results.flatMap((result) => (result.ok ? [] : result.problems));
  if (problems.length > 0) return refuse(problems);
  const games = results.flatMap((result) =>
    result.ok ? [copyGame(result.content, newIdentity())] : [],
  );
  closeDialog();
  games.forEach(addToLibrary);
  const [game, another] = games;
  app.send(game && !another ? { type: 'play', game } : { type: 'showLibrary' });
}

/** Tells files apart by what they hold, and hands them to the library or to their mode. */
export function openFiles({ files, problems }: OpenedFiles): void {
  if (problems.length > 0) return refuse(problems);
  if (files.length === 0) return;
  if (files.some(({ text }) => looksLikeSave(text))) return importSaves(files);
  const mode = modes.find(({ format }) => files.some((file) => format?.recognises(file)));
  if (mode) return openDialog.set({ kind: 'newGame', mode, files });
  refuse(files.map(unrecognised));
}

async function filesIn(item: DataTransferItem): Promise<File[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return [item.getAsFile() ?? []].flat();
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  for (
    let batch;
    (batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))).length;
  ) {
    children.push(...batch);
  }
  const visible = children.filter(({ isFile, name }) => isFile && !name.startsWith('.'));
  return Promise.all(
    visible.map(
      (child) => new Promise<File>((...settle) => (child as FileSystemFileEntry).file(...settle)),
    ),
  );
}

/** The page sends the bytes, and so never learns or names a path. One past each limit is enough for main to refuse. */
async function openDropped(items: readonly DataTransferItem[]): Promise<void> {
  const files = (await Promise.all(items.map(filesIn))).flat().slice(0, MAX_FILES_AT_ONCE + 1);
  const raw = files.map(async (file) => ({
    name: file.name,
    bytes: await file.slice(0, MAX_SAVE_SIZE + 1).bytes(),
  }));
  openFiles(await bridge.ask('decodeFiles', await Promise.all(raw)));
}

export function acceptDrops(): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (items.length === 0) return;
    event.preventDefault();
    openDropped(items).catch(() =>
      refuse([{ file: 'What was dropped', message: 'It cannot be read.' }]),
    );
  });
}
