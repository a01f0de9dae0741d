import type { App } from '../../core/app/app.machine';
import { MAX_FILES_AT_ONCE, withoutSpares, type OpenedFiles } from '../../core/bridge';
import { MAX_SAVE_SIZE } from '../../core/game/save';
import { bridge } from '../host/bridge';

const UNREADABLE: OpenedFiles = {
  files: [],
  problems: [{ file: 'What was dropped', message: 'It cannot be read.' }],
};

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
async function readDropped(items: readonly DataTransferItem[]): Promise<OpenedFiles> {
  const dropped = (await Promise.all(items.map(filesIn))).flat();
  const files = withoutSpares(dropped, ({ name }) => name).slice(0, MAX_FILES_AT_ONCE + 1);
  const raw = files.map(async (file) => ({
    name: file.name,
    bytes: await file.slice(0, MAX_SAVE_SIZE + 1).bytes(),
  }));
  return bridge.ask('decodeFiles', await Promise.all(raw));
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
