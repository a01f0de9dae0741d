import { chromium, type Page } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, copyFileSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const COMMAND = '/usr/bin/emberhall';
const NOBODY = 65534;

export interface Visit {
  readonly page: Page;
  /** Whether the page's process runs under a system-call filter of its own. */
  readonly isSandboxed: boolean;
  /** Gives the exit status. */
  readonly quit: () => Promise<number | null>;
}

function filtersOn(pid: number | undefined): number {
  const status = readFileSync(`/proc/${String(pid)}/status`, 'utf8');
  return Number(/^Seccomp_filters:\s*(\d+)/m.exec(status)?.[1]);
}

/** Someone who is not root, has a new home and no Node, and uses the installed app. */
export class OrdinaryUser {
  readonly home = mkdtempSync(join(tmpdir(), 'emberhall-user-'));
  readonly #identity = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  readonly #env = { HOME: this.home, PATH: '/nonexistent' };
  readonly #authority = join(this.home, '.Xauthority');

  constructor() {
    copyFileSync(process.env.XAUTHORITY ?? '/dev/null', this.#authority);
    if (!this.#identity) return;
    for (const path of [this.home, this.#authority]) chownSync(path, NOBODY, NOBODY);
  }

  /** Runs a subcommand with no display, and gives what it printed. */
  command(args: readonly string[], input = ''): string {
    const options = { ...this.#identity, cwd: this.home, env: this.#env, input };
    return execFileSync(COMMAND, args, { ...options, encoding: 'utf8' });
  }

  /** Runs one of the desktop's own tools on the display, and gives what it printed. */
  onDesktop(tool: string, ...args: string[]): string {
    const env = { ...this.#displayEnv, PATH: '/usr/bin' };
    return execFileSync(tool, args, { ...this.#identity, cwd: this.home, env, encoding: 'utf8' });
  }

  get #displayEnv(): NodeJS.ProcessEnv {
    return { ...this.#env, DISPLAY: process.env.DISPLAY, XAUTHORITY: this.#authority };
  }

  /** Drives the page through Chromium's own protocol, which needs no fuse changed. */
  async openApp(): Promise<Visit> {
    const app = spawn(COMMAND, ['--remote-debugging-port=0', '--mute-audio'], {
      ...this.#identity,
      cwd: this.home,
      env: this.#displayEnv,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    process.on('exit', () => app.kill());
    const exit = once(app, 'exit');
    const address = await new Promise<string>((resolve, reject) => {
      let log = '';
      app.stderr.on('data', (chunk: Buffer) => {
        const [found] = /ws:\S+(?=\n)/.exec((log += chunk.toString())) ?? [];
        if (found) resolve(found);
      });
      void exit.then(() => reject(new Error(`The app did not start:\n${log}`)));
    });
    const browser = await chromium.connectOverCDP(address, { timeout: 120_000 });
    const [context] = browser.contexts();
    if (!context) throw new Error('The app has no window.');
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.locator('main').waitFor();
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const renderer = processInfo.find(({ type }) => type === 'renderer');
    return {
      page,
      isSandboxed: filtersOn(renderer?.id) > filtersOn(app.pid),
      async quit() {
        // The app closes the connection without answering.
        session.send('Browser.close').catch(() => undefined);
        await exit;
        return app.exitCode;
      },
    };
  }
}
