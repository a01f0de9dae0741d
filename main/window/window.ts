import { app, BrowserWindow, screen } from 'electron';
import { join } from 'node:path';
import icon from '../../build/icon-128.png?asset';
import type { Store } from '../storage/store';
import { applyTheme, backgroundColor } from './theme';
import { boundsWithin, leastSizeWithin } from './window-bounds';

export function createWindow(store: Store, outFolder: string): BrowserWindow {
  const remembered = store.place.value.window;
  const display = remembered
    ? screen.getDisplayMatching(remembered.bounds)
    : screen.getPrimaryDisplay();
  applyTheme(store.settings.value);
  const window = new BrowserWindow({
    ...boundsWithin(display.workArea, remembered?.bounds),
    ...leastSizeWithin(display.workArea),
    title: app.name,
    // Elsewhere the package supplies the icon.
    ...(process.platform === 'linux' && { icon }),
    backgroundColor: backgroundColor(store.settings.value),
    // An explicit `false` would disable full screen on macOS.
    ...(remembered?.fullScreen && { fullscreen: true }),
    webPreferences: {
      preload: join(outFolder, 'preload', 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      // On Linux the checker would have to download its dictionaries.
      spellcheck: process.platform !== 'linux',
      zoomFactor: remembered?.zoom ?? 1,
    },
  });
  if (remembered?.maximized) window.maximize();
  return window;
}

export function rememberWindow(window: BrowserWindow, store: Store): void {
  void store.remember({
    window: {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullScreen: window.isFullScreen(),
      zoom: window.webContents.getZoomFactor(),
    },
  });
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
