import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { offersOf } from '../core/game/situation';
import { tiles } from '../core/modes/2048/mode';
import { troll } from '../core/modes/troll/mode';
import { after, findSeed, outcomeKindOf, start, storyOf, wander } from '../core/testing/play';
import { allowInspector, packageToFolder } from '../scripts/packaging/package';
import { projectRoot } from '../scripts/setup/run.mjs';
import { AS_PLAYWRIGHT_DOES } from './testing/player';
import { expect, test } from './testing/test';

// Under Playwright's hooks, Node 22.17 cannot `import` CommonJS whose files require each other.
const require = createRequire(import.meta.url);
const { listPackage } = require('@electron/asar');

// One worker, so that the app is packaged once.
test.describe.configure({ mode: 'default' });

let folder;
let executable;
let releaseFuses;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'emberhall-package-'));
  executable = packageToFolder(folder);
  releaseFuses = await getCurrentFuseWire(executable);
  await allowInspector(executable);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test('the fuses are set', () => {
  const stateOf = (fuse) => String.fromCharCode(releaseFuses[FuseV1Options[fuse]]);
  const fuses = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    EnableEmbeddedAsarIntegrityValidation: '1',
    OnlyLoadAppFromAsar: '1',
  };
  expect(Object.fromEntries(Object.keys(fuses).map((fuse) => [fuse, stateOf(fuse)]))).toEqual(
    fuses,
  );
});

test('only the built app and its licences are inside', () => {
  const resources = join(
    dirname(executable),
    process.platform === 'darwin' ? '../Resources' : 'resources',
  );
  const paths = listPackage(join(resources, 'app.asar'), { isPack: false }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  expect(paths).toContain('/out/main/index.js');
  expect(paths.filter((path) => !path.startsWith('/out'))).toEqual(['/package.json']);
  for (const font of ['Cinzel', 'Literata']) {
    expect(readFileSync(join(resources, 'licences', `${font}.txt`), 'utf8')).toContain(
      'SIL OPEN FONT LICENSE',
    );
  }
  const everything = [...paths, ...readdirSync(folder, { recursive: true })];
  const STRAY = /node_modules|fixtures|default_app|\.(tsx?|map|stamp)$|\.(test|spec)\./;
  expect(everything.filter((path) => STRAY.test(path))).toEqual([]);
});

test("npm's package holds the whole build, and its command runs by itself", ({ player }) => {
  // A copy without scripts, since `prepare` would rebuild the app under the other tests.
  const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
  player.writeFile('package.json', JSON.stringify({ ...manifest, scripts: {} }));
  for (const part of ['bin', 'out', 'scripts']) {
    cpSync(join(projectRoot, part), join(player.home, part), { recursive: true });
  }
  const shell = (line) => execSync(line, { cwd: player.home, encoding: 'utf8' }).trim();
  shell(`tar -xf ${shell('npm pack --silent')}`);
  const filesIn = (root) => readdirSync(join(player.home, root), { recursive: true }).sort();
  expect(filesIn('package/out')).toEqual(filesIn('out').filter((path) => !path.endsWith('.stamp')));
  expect(shell('node package/bin/emberhall.mjs --version')).toBe(manifest.version);
});

test('a subcommand runs with no display and no Node, and touches no saves', ({ player }) => {
  const emberhall = (words, input = '') =>
    spawnSync(executable, [AS_PLAYWRIGHT_DOES, ...words.split(' ')], {
      env: { HOME: player.home, SystemRoot: process.env.SystemRoot },
      cwd: player.home,
      encoding: 'utf8',
      input,
    });
  // On Windows, Electron itself writes a blank line before the app starts.
  const blankLine = process.platform === 'win32' ? '(\r?\n)?' : '';
  expect(emberhall('generate adventure --seed 1 --size large')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(new RegExp(`^${blankLine}emberhall: world\n.{10000,}\n$`, 's')),
  });
  expect(emberhall('new dungeon --out piece.yaml').status).toBe(0);
  expect(emberhall('publish piece.yaml piece.html').status).toBe(0);
  expect(emberhall('check gone.yaml').status).toBe(1);
  expect(emberhall('plya troll').status).toBe(2);
  expect(readdirSync(player.home, { recursive: true }).join()).not.toMatch(/saves|\.json/);
  // On Windows a windowed program is given no standard input.
  if (process.platform === 'win32') return;
  expect(emberhall('play troll --seed 1', 'run\n').stdout).toContain('the mission is undone');
});

test('closed mid-game, it comes back with the same position, story, next roll and best', async ({
  player,
}) => {
  const fightFrom = (seed) => start(troll, { seed, options: { rules: 'safe' }, id: 'fight' });
  const seed = findSeed((seed) => !outcomeKindOf(after(fightFrom(seed), 'yy')));
  const midway = after(fightFrom(seed), 'yy');
  const board = wander(start(tiles), 20);
  const [move] = offersOf(board);
  const { score } = after(board, move.move).position;

  player.executablePath = executable;
  player.store(fightFrom(seed));
  await player.launchIn(board);
  expect(await player.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
  await player.press(move.keys[0], 'Escape');
  await player.door('Troll').click();
  await player.action('Attack').waitFor();
  await player.press('a', 'a');
  await player.restart();

  await expect(player.story.locator('p')).toHaveText(storyOf(midway));
  await expect(player.page.getByRole('meter', { name: /troll/i })).toHaveAttribute(
    'aria-valuenow',
    String(midway.position.trollHealth),
  );
  await player.press('a');
  await expect(player.story.locator('p')).toHaveText(storyOf(after(midway, 'y')));
  await player.press('Escape');
  await player.door('2048').click();
  await player.button('New game').click();
  await expect(player.room).toContainText(`Best: ${score} points`);
});
