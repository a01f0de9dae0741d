import type { App } from '../../core/app/app.machine';
import {
  looksLikeBackup,
  MAX_FILES_AT_ONCE,
  withoutSpares,
  type BackupFile,
  type OpenedFiles,
  type RawFile,
} from '../../core/bridge';
import { MAX_SAVE_SIZE } from '../../core/game/saves/save';
import { picturesNamedIn } from '../../core/game/saves/save-pictures';
import { bridge } from '../host/bridge';

const PIECE_OF_BACKUP = 4_000_000;

const UNREADABLE: OpenedFiles = {
  files: [],
  problems: [{ file: 'What was dropped', message: 'It cannot be read, or the disk is full.' }],
};

async function entriesIn(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
  const entries: FileSystemEntry[] = [];
  for (let batch; (batch = await nextBatch()).length > 0;) entries.push(...batch);
  return entries;
}

function filesAmong(entries: readonly FileSystemEntry[]): Promise<File[]> {
  const visible = entries.filter(({ isFile, name }) => isFile && !name.startsWith('.'));
  return Promise.all(
    visible.map(
      (entry) => new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)),
    ),
  );
}

/** A folder of saves keeps their pictures in a folder of its own. */
async function contentsOf(item: DataTransferItem): Promise<{ files: File[]; pictures: File[] }> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return { files: [item.getAsFile() ?? []].flat(), pictures: [] };
  const entries = await entriesIn(entry);
  const folder = entries.find(({ isDirectory, name }) => isDirectory && name === 'pictures');
  return {
    files: await filesAmong(entries),
    pictures: folder ? await filesAmong(await entriesIn(folder)) : [],
  };
}

async function sendBackup(file: File): Promise<BackupFile> {
  const ticket = crypto.randomUUID();
  for (let from = 0; from < file.size; from += PIECE_OF_BACKUP) {
    const bytes = await file.slice(from, from + PIECE_OF_BACKUP).bytes();
    await bridge.ask('receiveBackup', { ticket, bytes });
  }
  return { name: file.name, ticket };
}

function picturesFor(saves: readonly RawFile[], pictures: readonly File[]): Promise<string[]> {
  const texts =
    pictures.length > 0 ? saves.map(({ bytes }) => new TextDecoder().decode(bytes)) : [];
  const wanted = new Set(texts.flatMap(picturesNamedIn));
  const found = pictures.filter(({ name, size }) => wanted.has(name) && size <= MAX_SAVE_SIZE);
  return Promise.all(found.map((file) => file.text()));
}

/** The page sends the bytes, and so never learns or names a path. One past each limit is enough for main to refuse. */
async function readDropped(items: readonly DataTransferItem[]): Promise<OpenedFiles> {
  const dropped = await Promise.all(items.map(contentsOf));
  const all = withoutSpares(
    dropped.flatMap(({ files }) => files),
    ({ name }) => name,
  );
  const files: RawFile[] = [];
  const backups: BackupFile[] = [];
  for (const file of all.slice(0, MAX_FILES_AT_ONCE + 1)) {
    const bytes = await file.slice(0, MAX_SAVE_SIZE + 1).bytes();
    const isBackup = looksLikeBackup(bytes) && all.length <= MAX_FILES_AT_ONCE;
    if (isBackup) backups.push(await sendBackup(file));
    else files.push({ name: file.name, bytes });
  }
  const pictures = await picturesFor(
    files,
    dropped.flatMap((each) => each.pictures),
  );
  return { ...(await bridge.ask('decodeFiles', { files, pictures })), backups };
}

export function acceptDrops(app: App): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (items.length === 0) return;
    event.preventDefault();
    void readDropped(items)
      .catch(() => UNREADABLE)
      .then((opened) => app.send({ type: 'input', intent: { type: 'files', opened } }));
  });
}
