// Plain Chromium, with nothing of Emberhall in it, for published pages.
import { app, BrowserWindow } from 'electron';

void app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1280, height: 800, useContentSize: true }).loadURL('about:blank'),
  );
