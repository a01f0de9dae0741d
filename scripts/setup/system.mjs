import { dirname, join } from 'node:path';
import { install } from './install.mjs';
import { attempt, capture, fail, isOnPath } from './run.mjs';

/** @param {string} executable */
export function ensureLibraries(executable) {
  if (process.platform !== 'linux') return;
  const missing = capture('ldd', [executable])?.match(/\S+(?= => not found)/g);
  if (missing) install('libraries', `Electron needs ${[...new Set(missing)].join(', ')}.`);
}

/**
 * Where a system denies user namespaces, as Ubuntu does, the sandbox needs its helper to be setuid.
 * @param {string} executable
 */
export function requireSandbox(executable) {
  if (process.platform !== 'linux' || process.getuid?.() === 0 || !isOnPath('unshare')) return;
  const helper = join(dirname(executable), 'chrome-sandbox');
  const isSetuid = attempt('test', ['-u', helper]);
  if (isSetuid || attempt('unshare', ['--map-root-user', 'true'], { stdio: 'ignore' })) return;
  fail(
    "On this system Electron's sandbox needs a helper that root owns. Run this, then try again:\n\n" +
      `  sudo chown root '${helper}' && sudo chmod 4755 '${helper}'\n`,
  );
}

export function ensureDebTools() {
  if (!['fakeroot', 'dpkg'].every(isOnPath)) install('debTools', 'A .deb needs fakeroot and dpkg.');
}

/** @param {string} [command] how the player runs the command line */
export function requireDisplay(command = 'npm run -s cli --') {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  fail(
    'Emberhall needs a display to open its window, and neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
      `Start it from a desktop, or play in this terminal: ${command} play troll`,
  );
}

/**
 * Wraps a command so that on Linux its windows open on a virtual display.
 * @param {[string, string[]]} call
 * @returns {[string, string[]]}
 */
export function onVirtualDisplay([command, args]) {
  if (process.platform !== 'linux') return [command, args];
  if (!['xvfb-run', 'xauth'].every(isOnPath)) install('display', 'Tests need a virtual display.');
  delete process.env.WAYLAND_DISPLAY;
  process.env.XDG_SESSION_TYPE = 'x11';
  // Without -noreset the server restarts as its last window closes, and can refuse the next one.
  const screen = '--server-args=-screen 0 2560x1440x24 -nolisten tcp -noreset';
  return ['xvfb-run', ['--auto-servernum', screen, command, ...args]];
}
