import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { projectRoot } from './run.mjs';
import { ensureRuntime, sandboxFlags } from './runtime.mjs';
import { ensureLibraries, requireDisplay, requireSandbox } from './system.mjs';

/**
 * Opens the built app, in the current folder, and waits until it is closed.
 * @param {readonly string[]} args
 * @returns {Promise<number>} its exit status
 */
export async function openApp(args) {
  requireDisplay('emberhall');
  const { executable } = ensureRuntime();
  ensureLibraries(executable);
  requireSandbox(executable);
  const app = spawn(executable, [...sandboxFlags, projectRoot, ...args], { stdio: 'inherit' });
  // Once, and as SIGTERM: Ctrl+C reaches the app too, and a repeated signal cuts its last write short.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => app.killed || app.kill('SIGTERM'));
  }
  await once(app, 'exit');
  return app.exitCode ?? 1;
}
