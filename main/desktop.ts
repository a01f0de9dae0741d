import { app, Menu, type BrowserWindow } from 'electron';
import { resolve } from 'node:path';
import { closeAfterLastWrite } from './closing';
import { createHandlers } from './handlers';
import { answerRequests, Courier } from './ipc';
import { lockDown } from './lockdown';
import { installMenu } from './menu';
import { pageUrl, registerScheme, serveRenderer } from './protocol';
import { Store } from './storage/store';
import { tuneChromium } from './tuning';
import { bringForward, createWindow } from './window';

/** A page that crashes this often would only crash again. */
const MOST_RECOVERIES = 5;

async function openPaths(paths: readonly string[], courier: Courier): Promise<void> {
  if (paths.length === 0) return;
  const { readForWindow } = await import('./files/read');
  courier.tell({ type: 'files', opened: await readForWindow(paths) });
}

function recoverFromCrashes(window: BrowserWindow, store: Store, courier: Courier): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', () => {
    courier.disconnect();
    crashTimes = [...crashTimes.filter((time) => time > Date.now() - 60_000), Date.now()];
    if (crashTimes.length > MOST_RECOVERIES) {
      // The open game may be the cause, so the next launch starts in the hall.
      void store.remember({ game: null }).then(() => app.quit());
      return;
    }
    courier.tell({ type: 'notice', text: 'The window crashed, and has been restored.' });
    // Electron can itself crash if the page is reloaded inside this event.
    setImmediate(() => void (window.isDestroyed() || window.loadURL(pageUrl)));
  });
}

function openWindow(outFolder: string, courier: Courier): BrowserWindow {
  lockDown();
  serveRenderer(resolve(outFolder, 'renderer'));
  const store = new Store(app.getPath('userData'), courier.tell);
  const window = createWindow(store, outFolder);
  void window.loadURL(pageUrl);
  const page = window.webContents;
  installMenu(page, (command) => courier.tell({ type: 'command', command }));
  const close = closeAfterLastWrite(window, store, courier);
  answerRequests(page, createHandlers({ window, store, courier, close }));
  recoverFromCrashes(window, store, courier);
  return window;
}

/** Opens the app on these files, or hands them to the copy that is running already. */
export function startDesktop(outFolder: string, files: readonly string[]): void {
  const paths = files.map((file) => resolve(file));
  if (!app.requestSingleInstanceLock({ paths })) {
    app.quit();
    return;
  }
  registerScheme();
  tuneChromium();
  // Spares building a default menu that would be thrown away.
  Menu.setApplicationMenu(null);
  const courier = new Courier();
  const opened = app.whenReady().then(() => openWindow(outFolder, courier));
  void openPaths(paths, courier);

  app.on('second-instance', (_event, _argv, _folder, handed) => {
    void opened.then(bringForward);
    void openPaths((handed as { paths?: string[] } | null)?.paths ?? [], courier);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void openPaths([path], courier);
  });
  app.on('window-all-closed', () => app.quit());
}
