import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDependencies } from './dependencies.mjs';
import { projectRoot, run, tool } from './run.mjs';
import { ensureRuntime } from './runtime.mjs';
import { ensureLibraries } from './system.mjs';

/** From a bare clone to an Electron that can start. */
export function prepareElectron() {
  ensureDependencies();
  const runtime = ensureRuntime();
  ensureLibraries(runtime.executable);
  return runtime;
}

export const COMMAND_LINE = join(projectRoot, 'out', 'cli', 'program.js');

/** The command line publishes pages, so the player is built with it. */
const CONFIGS = ['vite.cli.config.ts', 'vite.player.config.ts'];

/** Under any other `NODE_ENV`, such as a test run's, Vite would bundle React's development build. */
const BUILDING = /** @type {import('node:child_process').SpawnSyncOptions} */ ({
  env: { ...process.env, NODE_ENV: 'production' },
  stdio: ['ignore', 2, 2],
});

/** Changes whenever a file that the command line is built from is edited, added or removed. */
function sourceStamp() {
  const inFolders = ['core', 'main', 'renderer'].flatMap((folder) =>
    readdirSync(join(projectRoot, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(folder, path),
    ),
  );
  const hash = createHash('sha256');
  for (const path of ['package.json', 'package-lock.json', ...CONFIGS, ...inFolders]) {
    const file = statSync(join(projectRoot, path), { throwIfNoEntry: false });
    if (file?.isFile() && !path.endsWith('.tsbuildinfo')) {
      hash.update(`${path} ${file.size} ${file.mtimeMs}\n`);
    }
  }
  return hash.digest('hex');
}

export function buildCommandLine() {
  const stamp = sourceStamp();
  const stampFile = `${COMMAND_LINE}.stamp`;
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  for (const config of CONFIGS) {
    run(...tool('vite', 'build', '--config', config, '--logLevel', 'warn'), BUILDING);
  }
  writeFileSync(stampFile, stamp);
}

export function build() {
  buildCommandLine();
  run(...tool('electron-vite', 'build', '--logLevel', 'warn'), BUILDING);
}
