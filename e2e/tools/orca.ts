import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isOnPath } from '../../scripts/setup/run.mjs';
import { expect } from '../testing/test';

const PROGRAMS = ['orca', 'dbus-daemon', 'dbus-send', 'openbox', 'xdotool', 'setxkbmap'];
const LAUNCHERS = ['/usr/libexec', '/usr/lib/at-spi2-core', '/usr/lib'].map((folder) =>
  join(folder, 'at-spi-bus-launcher'),
);
const PACKAGES = 'orca at-spi2-core dbus openbox xdotool x11-xkb-utils gsettings-desktop-schemas';

/** Orca's own hook for a user's code. Here it puts a file in the place of the voice. */
const transcriber = (path: string) => `
import json, orca.settings, orca.speech
orca.settings.enableKeyEcho = False
transcript = open(${JSON.stringify(path)}, 'a', buffering=1)
orca.speech.init = lambda: None
orca.speech._speak = lambda text, *rest: print(json.dumps(text), file=transcript)
`;

/** A desktop on the virtual display: a bus, a window manager and Orca, with a home of their own. */
export class Orca {
  readonly #home = mkdtempSync(join(tmpdir(), 'emberhall-orca-'));
  readonly #transcript = join(this.#home, 'transcript');
  readonly #started: ChildProcess[] = [];
  #forgotten = 0;

  #start(program: string, ...words: string[]) {
    const child = spawn(program, words, { stdio: ['ignore', 'pipe', 'ignore'] });
    this.#started.push(child);
    return child;
  }

  async start() {
    const launcher = LAUNCHERS.find((path) => existsSync(path));
    if (!launcher || !PROGRAMS.every(isOnPath)) {
      throw new Error(`This needs Linux with Orca. On Debian: sudo apt install ${PACKAGES}`);
    }
    const settings = join(this.#home, 'data', 'orca');
    mkdirSync(settings, { recursive: true });
    writeFileSync(join(settings, 'orca-customizations.py'), transcriber(this.#transcript));
    writeFileSync(this.#transcript, '');
    Object.assign(process.env, {
      HOME: this.#home,
      XDG_RUNTIME_DIR: this.#home,
      XDG_DATA_HOME: join(this.#home, 'data'),
      XDG_CONFIG_HOME: join(this.#home, 'config'),
      GSETTINGS_BACKEND: 'memory',
      LANGUAGE: 'en',
    });
    const bus = this.#start('dbus-daemon', '--session', '--nofork', '--print-address');
    process.env.DBUS_SESSION_BUS_ADDRESS = String(await once(bus.stdout, 'data')).trim();
    this.#start('openbox');
    this.#start(launcher, '--launch-immediately');
    const enable = [
      '--session',
      '--print-reply',
      '--dest=org.a11y.Bus',
      '/org/a11y/bus',
      'org.freedesktop.DBus.Properties.Set',
      'string:org.a11y.Status',
      'string:IsEnabled',
      'variant:boolean:true',
    ];
    await expect(() => execFileSync('dbus-send', enable, { stdio: 'ignore' })).toPass();
    this.#start('orca');
    await this.says('Screen reader on');
  }

  async stop() {
    for (const child of this.#started.reverse()) {
      if (child.exitCode !== null || child.signalCode !== null) continue;
      // Orca acts on a gentler signal only at its next event.
      child.kill(child.spawnfile === 'orca' ? 'SIGKILL' : 'SIGTERM');
      await once(child, 'exit');
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Pressed on the display, so that Orca has them first. In xdotool's names. */
  press(...keys: string[]) {
    execFileSync('xdotool', ['key', '--delay', '60', ...keys]);
  }

  useLayout(layout: string) {
    execFileSync('setxkbmap', [layout]);
  }

  #utterances(): string[] {
    const lines = readFileSync(this.#transcript, 'utf8').split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  }

  /** All that it has said since `forget`. */
  get speech() {
    return this.#utterances().slice(this.#forgotten).join('\n');
  }

  forget() {
    if (process.env.TRANSCRIPT) console.log(this.speech);
    this.#forgotten = this.#utterances().length;
  }

  /** Orca adds pauses and spells out some signs, so only letters and digits are compared. */
  timesSaid(words: string) {
    const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
    return bare(this.speech).split(bare(words)).length - 1;
  }

  /** Waits until it has said these words. */
  async says(words: string, times = 1) {
    await expect(() =>
      expect(this.timesSaid(words), `“${words}”, in:\n${this.speech}`).toBeGreaterThanOrEqual(
        times,
      ),
    ).toPass({ timeout: 30_000, intervals: [100] });
  }
}
