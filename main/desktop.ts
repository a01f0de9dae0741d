import { app, dialog, Menu, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Backups } from './backups';
import { closeAfterLastWrite, saveBeforeShutdown } from './window/closing';
import { crashFailure, dataFolderFailure, type Failure } from './failures';
import { createHandlers } from './handlers';
import { restartsWithList, takePaths, type Handed } from './handover';
import { answerRequests, EventQueue } from './ipc';
import type { Launch } from './launch';
import { lockDown } from './window/lockdown';
import { menuFor } from './window/menu';
import { pageUrl, registerScheme, serveRenderer } from './window/protocol';
import { yieldToSheets } from './window/sheets';
import { Store } from './storage/store';
import { watchSaves } from './storage/games/watch';
import { tuneChromium } from './window/tuning';
import { bringForward, createWindow } from './window/window';

/** A page that crashes this often would only crash again. */
const MOST_RECOVERIES = 5;

async function openPaths(paths: readonly string[], events: EventQueue): Promise<void> {
  if (paths.length === 0) return;
  const { readForWindow } = await import('./files/read');
  events.send({ type: 'files', opened: await readForWindow(paths) });
}

/** There is no page to say it, so the system's own dialog does, and so does the terminal. */
async function giveUp({ message, detail }: Failure): Promise<void> {
  console.error(`${message}\n${detail}`);
  await app.whenReady();
  await dialog.showMessageBox({ type: 'error', title: app.name, message, detail });
  app.exit(1);
}

function recoverFromCrashes(window: BrowserWindow, store: Store, events: EventQueue): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    events.disconnect();
    crashTimes = [...crashTimes.filter((time) => time > Date.now() - 60_000), Date.now()];
    if (crashTimes.length > MOST_RECOVERIES) {
      // The open game may be the cause, so the next launch starts in the hall.
      void store.enter(null);
      void store.flush().then(() => giveUp(crashFailure(reason, store.writer.failure)));
      return;
    }
    events.send({ type: 'notice', text: 'The window crashed, and has been restored.' });
    // Electron can itself crash if the page is reloaded inside this event.
    setImmediate(() => void (window.isDestroyed() || window.loadURL(pageUrl)));
  });
}

function openWindow(outFolder: string, events: EventQueue): BrowserWindow {
  lockDown();
  serveRenderer(resolve(outFolder, 'renderer'));
  const store = new Store(app.getPath('userData'), events.send);
  const window = createWindow(store, outFolder);
  void window.loadURL(pageUrl);
  const page = window.webContents;
  const showMenu = menuFor(
    page,
    yieldToSheets(window, (command) => events.send({ type: 'command', command })),
  );
  showMenu(store.settings.value);
  const backups = new Backups(window, store, events.send);
  const close = closeAfterLastWrite(window, store, events, backups);
  saveBeforeShutdown(window, store);
  answerRequests(page, createHandlers({ window, store, events, backups, close, showMenu }));
  recoverFromCrashes(window, store, events);
  watchSaves(store.games.kept, () => store.library.refresh());
  // A network drive tells of no changes, and nor does a folder that was swapped for another.
  window.once('blur', () => window.on('focus', () => store.library.refresh()));
  return window;
}

/** Opens the app on these files, or hands them to the copy that is running already. */
export function startDesktop(outFolder: string, launch: Launch): void {
  const { paths, list, dataFolder } = launch;
  if (dataFolder) {
    // Where it cannot be made, Electron would use the usual folder without a word.
    const failure = existsSync(dataFolder) ? undefined : dataFolderFailure(dataFolder);
    if (failure) return void giveUp(failure);
    app.setPath('userData', dataFolder);
  }
  if (restartsWithList(launch)) return app.exit();
  if (!app.requestSingleInstanceLock({ paths, list } satisfies Handed)) {
    // The lock is a file in the data folder, so it is also refused where that cannot be written.
    const failure = dataFolderFailure(app.getPath('userData'));
    if (failure) void giveUp(failure);
    else app.quit();
    return;
  }
  registerScheme();
  tuneChromium();
  // Spares building a default menu that would be thrown away.
  Menu.setApplicationMenu(null);
  const events = new EventQueue();
  const opened = app.whenReady().then(() => openWindow(outFolder, events));
  void openPaths(takePaths(launch), events);

  app.on('second-instance', (_event, _argv, _folder, handed) => {
    void opened.then(bringForward);
    void openPaths(takePaths(handed ?? {}), events);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void openPaths([path], events);
  });
  app.on('window-all-closed', () => app.quit());
}
