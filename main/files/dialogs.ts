import { app, dialog, type BrowserWindow } from 'electron';
import { dirname, join } from 'node:path';
import type { OpenedFiles, Request } from '../../core/bridge';
import { readForWindow } from './read';
import { filtersFor } from './write';

/** From Electron 43 on, dialogs do not remember their folder. */
let lastFolder: string | undefined;

export async function chooseFiles(
  window: BrowserWindow,
  kind: Request<'chooseFiles'>,
): Promise<OpenedFiles> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Open a save, a backup, a dungeon, a world or a raid',
    defaultPath: lastFolder ?? app.getPath('documents'),
    properties: kind === 'folder' ? ['openDirectory'] : ['openFile', 'multiSelections'],
  });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return readForWindow(filePaths);
}

export async function chooseDraftFile(window: BrowserWindow): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Open a dungeon, a world or a raid in the workshop',
    defaultPath: lastFolder ?? app.getPath('documents'),
    properties: ['openFile'],
  });
  if (filePaths[0]) lastFolder = dirname(filePaths[0]);
  return filePaths[0];
}

/** Gives nothing if the player cancels. */
export async function chooseDestination(
  window: BrowserWindow,
  name: string,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder ?? app.getPath('documents'), name),
    filters: filtersFor(name),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled || !filePath) return undefined;
  lastFolder = dirname(filePath);
  return filePath;
}
