import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { projectRoot } from './run.mjs';
import { ensureRuntime, sandboxFlags } from './runtime.mjs';
import { ensureLibraries, requireDisplay } from './system.mjs';

/**
 * Opens the built app, in the current folder, and waits until it is closed.
 * @param {readonly string[]} args
 * @returns {Promise<number>} its exit status
 */
export async function openApp(args) {
  requireDisplay();
  const { executable } = ensureRuntime();
  ensureLibraries(executable);
  const app = spawn(executable, [...sandboxFlags, projectRoot, ...args], { stdio: 'inherit' });
  // Passed on, so that the app can finish its last write.
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.on(signal, () => app.kill(signal));
  }
  await once(app, 'exit');
  return app.exitCode ?? 1;
}
