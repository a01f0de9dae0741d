import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, run } from './run.mjs';

const stampFile = join(projectRoot, 'node_modules', '.installed-from');

/** Installs the locked packages, unless exactly those are there already. */
export function ensureDependencies() {
  const lock = readFileSync(join(projectRoot, 'package-lock.json'));
  const stamp = createHash('sha256').update(lock).digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.error('Installing packages…');
  // On stderr, so that a first `npm run -s cli` prints nothing but its result.
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'], {
    shell: process.platform === 'win32',
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(stampFile, stamp);
}
