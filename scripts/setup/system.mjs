import { dirname, join } from 'node:path';
import { attempt, capture, fail, isOnPath } from './run.mjs';

/** @typedef {'libraries' | 'display' | 'debTools'} Need */

/** @type {{ command: string, install: string, packages: Record<Need, () => string> }[]} */
const INSTALLERS = [
  {
    command: 'apt-get',
    install: 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq',
    packages: {
      libraries: () => `libgtk-3-0 libnss3 libgbm1 ${debianSoundLibrary()}`,
      display: () => 'xvfb xauth',
      debTools: () => 'fakeroot dpkg',
    },
  },
  {
    command: 'dnf',
    install: 'dnf install -y',
    packages: {
      libraries: () => 'gtk3 nss alsa-lib mesa-libgbm',
      display: () => 'xorg-x11-server-Xvfb xorg-x11-xauth',
      debTools: () => 'fakeroot dpkg',
    },
  },
  {
    command: 'pacman',
    install: 'pacman -S --needed --noconfirm',
    packages: {
      libraries: () => 'gtk3 nss alsa-lib mesa',
      display: () => 'xorg-server-xvfb xorg-xauth',
      debTools: () => 'fakeroot dpkg',
    },
  },
];

/** Releases that moved to 64-bit time renamed it, and the old name no longer installs there. */
function debianSoundLibrary() {
  return capture('dpkg-query', ['-W', 'libssl3t64']) ? 'libasound2t64' : 'libasound2';
}

/**
 * Installs as root or through a sudo that asks nothing; otherwise prints the command.
 * @param {Need} need
 * @param {string} lack
 */
function install(need, lack) {
  const installer = INSTALLERS.find(({ command }) => isOnPath(command));
  if (!installer) fail(`${lack} Install what is missing with your system's package manager.`);
  const command = `${installer.install} ${installer.packages[need]()}`;
  console.error(lack);
  const installed =
    process.getuid?.() === 0
      ? attempt('sh', ['-c', command])
      : attempt('sudo', ['-n', 'true'], { stdio: 'ignore' }) &&
        attempt('sudo', ['-n', 'sh', '-c', command]);
  if (!installed) fail(`Run this, then try again:\n\n  sudo sh -c '${command}'\n`);
}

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
