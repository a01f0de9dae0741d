import { app, protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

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

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

/** The build has no other shape of address, so no other is served. */
const BUILT_FILE = /^\/(assets\/)?\w[\w.-]*$/;

/** Must run before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveRenderer(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const type = TYPES[extname(pathname)];
    const isOurs = url.startsWith(`${ORIGIN}/`) && BUILT_FILE.test(pathname);
    const body = type && isOurs && (await readFile(join(folder, pathname)).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'content-type': type,
        'content-security-policy': CONTENT_SECURITY_POLICY,
        'x-content-type-options': 'nosniff',
      },
    });
  });
}
