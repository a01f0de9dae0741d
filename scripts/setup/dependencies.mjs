import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, run } from './run.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(projectRoot, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Installs the locked packages, unless npm's record of its last install has them all. */
export function ensureDependencies() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isInstalled = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
  if (isInstalled) return;
  console.error('Installing packages…');
  // On stderr, so that a first `npm run -s cli` prints nothing but its result.
  // Inside `npm install -g` or `npm pack --dry-run`, those flags would be inherited.
  const inherited = ['--global=false', '--dry-run=false'];
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error', ...inherited], {
    shell: process.platform === 'win32',
    stdio: ['ignore', 2, 2],
  });
}
