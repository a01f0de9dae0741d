import { ensureDependencies } from './dependencies.mjs';
import { run, tool } from './run.mjs';
import { ensureRuntime } from './runtime.mjs';
import { ensureLibraries } from './system.mjs';

/** From a bare clone to an Electron that can start. */
export function prepareElectron() {
  ensureDependencies();
  const runtime = ensureRuntime();
  ensureLibraries(runtime.executable);
  return runtime;
}

export function build() {
  run(...tool('electron-vite', 'build', '--logLevel', 'warn'), { stdio: ['ignore', 2, 2] });
}
