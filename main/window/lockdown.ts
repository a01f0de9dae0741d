import { app, session, shell } from 'electron';
import { ART_LICENCE } from '../../core/credits';
import { devServer, pageUrl } from './protocol';

const OUTSIDE = ['http', 'https', 'ws', 'wss', 'file'].map((scheme) => `${scheme}://*/*`);

/** The page may go nowhere, open nothing, be granted nothing and fetch nothing. */
export function lockDown(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(({ url }) => {
      // About shows the address too, for a system that has no browser.
      if (url === ART_LICENCE) shell.openExternal(ART_LICENCE).catch(() => undefined);
      return { action: 'deny' };
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === pageUrl;
      if (!isReload) event.preventDefault();
    });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.webRequest.onBeforeRequest({ urls: OUTSIDE }, ({ url }, answer) => {
    answer({ cancel: !devServer || new URL(url).host !== new URL(devServer).host });
  });
}
