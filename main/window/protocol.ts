import { app, protocol } from 'electron';
import { join } from 'node:path';

const SCHEME = 'emberhall';
const ORIGIN = `${SCHEME}://app`;

/** Only `npm run dev` serves the page from anywhere else. */
export const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const pageUrl = `${devServer ?? ORIGIN}/index.html`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // The 2048 search is WebAssembly. This allows no eval of JavaScript.
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'x-content-type-options': 'nosniff',
};

/** The build has no other shape of address, so no other is served. */
const BUILT_FILE = /^\/(assets\/)?\w[\w.-]*$/;
/** Chromium's number for it. */
const FILE_NOT_FOUND = -6;

/** Must run before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveRenderer(folder: string): void {
  // `protocol.handle` loads Node's whole fetch stack, on the way to the first frame, and its
  // successor `registerSource` is not in Electron 41.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const { pathname } = new URL(url);
    const isOurs = url.startsWith(`${ORIGIN}/`) && BUILT_FILE.test(pathname);
    answer(isOurs ? { path: join(folder, pathname), headers: HEADERS } : { error: FILE_NOT_FOUND });
  });
}
