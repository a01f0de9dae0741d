import { spawnSync } from 'node:child_process';
import { isatty } from 'node:tty';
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
 * @typedef {object} Circumstances
 * @property {boolean} isRoot
 * @property {boolean} hasSudo
 * @property {boolean} isTerminal
 * @property {string} [ci] the value of the `CI` variable
 */

/**
 * Only root and CI install unasked.
 * @param {string} command
 * @param {Circumstances} circumstances
 * @param {(question: string) => string} ask
 * @returns {import('./run.mjs').Call | undefined} how to run the command, if it may be run
 */
export function permittedCall(command, { isRoot, hasSudo, isTerminal, ci = '' }, ask) {
  if (isRoot) return ['sh', ['-c', command]];
  if (!hasSudo) return undefined;
  // In CI nobody could type a password.
  if (!/^(|0|false)$/i.test(ci)) return ['sudo', ['-n', 'sh', '-c', command]];
  if (!isTerminal) return undefined;
  const answer = ask(`\n  sudo sh -c '${command}'\n\nRun this now? [y/N] `);
  return /^y(es)?$/i.test(answer.trim()) ? ['sudo', ['sh', '-c', command]] : undefined;
}

/**
 * Set-up is synchronous and Node's readline is not, so the shell reads the answer.
 * @param {string} question
 */
function askOnTerminal(question) {
  const script = 'printf %s "$0" >&2; read -r answer && printf %s "$answer"';
  return spawnSync('sh', ['-c', script, question], { stdio: [0, 'pipe', 2], encoding: 'utf8' })
    .stdout;
}

/**
 * Installs system packages where that is permitted, and otherwise ends with the command to run.
 * @param {Need} need
 * @param {string} lack
 */
export function install(need, lack) {
  const installer = INSTALLERS.find(({ command }) => isOnPath(command));
  if (!installer) fail(`${lack} Install what is missing with your system's package manager.`);
  const command = `${installer.install} ${installer.packages[need]()}`;
  const circumstances = {
    isRoot: process.getuid?.() === 0,
    hasSudo: isOnPath('sudo'),
    isTerminal: isatty(0) && isatty(2),
    ci: process.env.CI,
  };
  console.error(lack);
  const call = permittedCall(command, circumstances, askOnTerminal);
  if (call && attempt(...call, { stdio: [0, 2, 2] })) return;
  fail(
    circumstances.hasSudo
      ? `Run this, then try again:\n\n  sudo sh -c '${command}'\n`
      : `Run this as root, then try again:\n\n  ${command}\n`,
  );
}
