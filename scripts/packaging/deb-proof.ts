// Installs the .deb for real, uses it, and removes it. Takes a .deb's path, or makes one.
import { expect as impatiently, type Page } from '@playwright/test';
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from '../setup/prepare.mjs';
import { attempt, fail, projectRoot } from '../setup/run.mjs';
import { packageDeb } from './deb';
import { COMMAND, OrdinaryUser } from './ordinary-user';

const expect = impatiently.configure({ timeout: 30_000 });
const MENU_ENTRY = '/usr/share/applications/emberhall.desktop';
const ICON = '/usr/share/icons/hicolor/scalable/apps/emberhall.svg';
const TYPES = '/usr/share/mime/packages/emberhall.xml';
/** What any desktop has: the lists of types and of their programs, `gio` and `xwininfo`. */
const DESKTOP = ['shared-mime-info', 'desktop-file-utils', 'libglib2.0-bin', 'x11-utils'];

function apt(...args: string[]): void {
  const words = ['apt-get', '-y', '-qq', '-o', 'DPkg::Lock::Timeout=300', ...args];
  const command = process.getuid?.() === 0 ? 'env' : 'sudo';
  if (!attempt(command, words, { stdio: ['inherit', 'ignore', 'inherit'] })) {
    throw new Error(`Failed: ${words.join(' ')}`);
  }
}

function proved(claim: string): void {
  console.log(`ok: ${claim}`);
}

function tilesOn(page: Page): Promise<string[]> {
  return page.getByRole('grid', { name: 'Board' }).getByRole('gridcell').allTextContents();
}

async function prove(deb: string, user: OrdinaryUser): Promise<void> {
  apt('install', '--no-upgrade', ...DESKTOP);
  apt('install', deb);
  const entry = readFileSync(MENU_ENTRY, 'utf8');
  expect(entry).toMatch(/^Categories=Game;$/m);
  expect(existsSync(ICON)).toBe(true);
  proved('it installs, with an icon and a menu entry in Games');

  const first = await user.openApp();
  expect(first.isSandboxed).toBe(true);
  proved('it starts for an ordinary user, with the sandbox on');

  const windowClass = /^StartupWMClass=(.+)$/m.exec(entry)?.[1] ?? '';
  const windows = user.onDesktop('xwininfo', '-root', '-tree');
  expect(windows).toContain(`"Emberhall": ("${windowClass}" `);
  proved('its window has the class that the menu entry names');

  await first.page.getByRole('button', { name: /^2048/ }).click();
  await first.page
    .getByRole('button', { name: /original/ })
    .first()
    .click();
  await first.page.getByRole('grid', { name: 'Board' }).waitFor();
  const sum = (tiles: string[]): number => tiles.reduce((total, tile) => total + Number(tile), 0);
  for (const key of 'asdwasdw') await first.page.keyboard.press(key);
  const played = await tilesOn(first.page);
  // The two opening tiles make at most 8.
  expect(sum(played)).toBeGreaterThan(8);
  expect(await first.quit()).toBe(0);
  proved('it plays 2048, and quits');

  const saves = join(user.home, '.config', 'Emberhall', 'saves');
  const readSaves = (): string[] =>
    readdirSync(saves).map((name) => readFileSync(join(saves, name), 'utf8'));
  const [save = ''] = readdirSync(saves).filter((name) => name.endsWith('.json'));
  expect(user.command(['check', join(saves, save)])).toContain('ok, a saved game of 2048');
  expect(user.command(['play', 'troll', '--seed', '1'], 'run\n')).toContain('mission is undone');
  user.command(['new', 'story', '--out', 'story.yaml']);
  user.command(['publish', 'story.yaml', 'story.html']);
  expect(readFileSync(join(user.home, 'story.html'), 'utf8')).toContain('<title>My Story</title>');
  proved('subcommands run with no display and no Node');

  apt('install', '--reinstall', deb);
  const second = await user.openApp();
  await expect.poll(() => tilesOn(second.page)).toEqual(played);
  proved('installed again, it resumes the game');

  const file = join(user.home, 'a fight.emberhall');
  copyFileSync(join(projectRoot, 'main/fixtures/v1/files/troll.emberhall'), file);
  user.onDesktop('gio', 'open', file);
  await expect(second.page).toHaveTitle(/^Troll/);
  expect(await second.quit()).toBe(0);
  proved('a saved game opens in it as from a file manager');

  const kept = readSaves();
  apt('purge', 'emberhall');
  expect([COMMAND, MENU_ENTRY, ICON, TYPES, '/usr/lib/emberhall'].filter(existsSync)).toEqual([]);
  expect(readSaves()).toEqual(kept);
  proved('it is removed, and the saves are kept');
}

if (existsSync(COMMAND)) fail('Emberhall is installed here, and this proof would remove it.');
const [given] = process.argv.slice(2);
if (!given) build();
const deb = given ? resolve(process.env.INIT_CWD ?? '.', given) : await packageDeb();
const user = new OrdinaryUser();
try {
  await prove(deb, user);
} finally {
  if (existsSync(COMMAND)) apt('purge', 'emberhall');
  rmSync(user.home, { recursive: true, force: true });
}
