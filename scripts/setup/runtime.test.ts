import { expect, test } from 'vitest';
import { downloadFailure } from './runtime.mjs';

test.each([
  ['TypeError: fetch failed\n    at node:internal/deps/undici:1:1\n', ' (fetch failed)'],
  ['install.js:3\n  ^\n\nError [ERR_X]: no module\r\n    at load (a.js:1:1)\n', ' (no module)'],
  ['', ''],
])('a failed download is one line, with the cause out of %j', (stderr, cause) => {
  expect(downloadFailure(stderr)).toBe(
    `Electron could not be downloaded${cause}. Check the connection, or set ELECTRON_MIRROR.`,
  );
});
