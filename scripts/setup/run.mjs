import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} command
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it ran and succeeded
 */
export function attempt(command, args, options) {
  return spawnSync(command, args, { cwd: projectRoot, stdio: 'inherit', ...options }).status === 0;
}

/** @typedef {[command: string, args: readonly string[]]} Call */

/** @param {Call} call */
const failureOf = ([command, args]) => `Failed: ${[command, ...args].join(' ')}`;

/** @type {(...call: Parameters<typeof attempt>) => void} */
export const run = (command, args, options) => {
  if (!attempt(command, args, options)) fail(failureOf([command, args]));
};

/**
 * Runs the sequences at once, each in its order. After a failure no command starts, and those that
 * are running finish.
 * @param {readonly (readonly Call[])[]} sequences
 */
export async function runTogether(...sequences) {
  /** @type {Call[]} */
  const failed = [];
  await Promise.all(
    sequences.map(async (calls) => {
      for (const call of calls) {
        if (failed.length > 0) return;
        const [status] = await once(spawn(...call, { cwd: projectRoot, stdio: 'inherit' }), 'exit');
        if (status !== 0) failed.push(call);
      }
    }),
  );
  if (failed.length > 0) fail(failed.map(failureOf).join('\n'));
}

/**
 * @param {string} command
 * @param {readonly string[]} args
 * @returns {string | undefined} what it printed, if it ran and succeeded
 */
export function capture(command, args) {
  const result = spawnSync(command, args, { cwd: projectRoot, encoding: 'utf8' });
  return result.status === 0 ? result.stdout : undefined;
}

/** @param {string} command */
export function isOnPath(command) {
  return capture('sh', ['-c', 'command -v "$0"', command]) !== undefined;
}

/** Each tool's script, run with this Node: Windows cannot start npm's shims without a shell. */
const TOOLS = {
  'electron-builder': 'electron-builder/cli.js',
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  knip: 'knip/bin/knip.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
};

/**
 * @param {keyof typeof TOOLS} name
 * @param {readonly string[]} args
 * @returns {[string, string[]]}
 */
export function tool(name, ...args) {
  return [process.execPath, [join(projectRoot, 'node_modules', TOOLS[name]), ...args]];
}
