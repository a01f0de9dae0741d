import { app, dialog, type BrowserWindow } from 'electron';
import { dirname, join } from 'node:path';
import type { OpenedFiles, Request } from '../../core/bridge';
import { writeDurably } from '../storage/durable-write';
import { readForWindow } from './read';

/** From Electron 43 on, dialogs do not remember their folder. */
let lastFolder: string | undefined;

export async function chooseFiles(
  window: BrowserWindow,
  kind: Request<'chooseFiles'>,
): Promise<OpenedFiles> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Open a save, a dungeon, a world or a raid',
    defaultPath: lastFolder ?? app.getPath('documents'),
    properties: kind === 'folder' ? ['openDirectory'] : ['openFile', 'multiSelections'],
  });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return readForWindow(filePaths);
}

export async function exportFile(
  window: BrowserWindow,
  { name, bytes }: Request<'exportFile'>,
): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder ?? app.getPath('documents'), name),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !filePath) return false;
  lastFolder = dirname(filePath);
  await writeDurably(filePath, bytes);
  return true;
}
