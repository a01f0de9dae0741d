import { app, Menu, type BrowserWindow } from 'electron';
import { resolve } from 'node:path';
import { closeAfterLastWrite } from './closing';
import { createHandlers } from './handlers';
import { answerRequests, EventQueue } from './ipc';
import { lockDown } from './lockdown';
import { installMenu } from './menu';
import { pageUrl, registerScheme, serveRenderer } from './protocol';
import { Store } from './storage/store';
import { tuneChromium } from './tuning';
import { bringForward, createWindow } from './window';

/** A page that crashes this often would only crash again. */
const MOST_RECOVERIES = 5;

async function openPaths(paths: readonly string[], events: EventQueue): Promise<void> {
  if (paths.length === 0) return;
  const { readForWindow } = await import('./files/read');
  events.send({ type: 'files', opened: await readForWindow(paths) });
}

function recoverFromCrashes(window: BrowserWindow, store: Store, events: EventQueue): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', () => {
    events.disconnect();
    crashTimes = [...crashTimes.filter((time) => time > Date.now() - 60_000), Date.now()];
    if (crashTimes.length > MOST_RECOVERIES) {
      // The open game may be the cause, so the next launch starts in the hall.
      void store.remember({ game: null }).then(() => app.quit());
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
  installMenu(page, (command) => events.send({ type: 'command', command }));
  const close = closeAfterLastWrite(window, store, events);
  answerRequests(page, createHandlers({ window, store, events, close }));
  recoverFromCrashes(window, store, events);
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
  const events = new EventQueue();
  const opened = app.whenReady().then(() => openWindow(outFolder, events));
  void openPaths(paths, events);

  app.on('second-instance', (_event, _argv, _folder, handed) => {
    void opened.then(bringForward);
    void openPaths((handed as { paths?: string[] } | null)?.paths ?? [], events);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void openPaths([path], events);
  });
  app.on('window-all-closed', () => app.quit());
}
