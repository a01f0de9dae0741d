import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { toSave } from '../core/game/saves/restore';
import { tiles } from '../core/modes/2048/mode';
import { start, wander } from '../core/testing/play';
import { projectRoot } from '../scripts/setup/run.mjs';
import { ensureRuntime } from '../scripts/setup/runtime.mjs';
import { AS_PLAYWRIGHT_DOES } from './testing/player';
import { expect, test } from './testing/test';
import { expectBoard, playUpTo } from './testing/tiles';

const [early, later, latest] = [5, 10, 15].map((count) => wander(start(tiles), count));

test('when the save cannot be written the player is told, plays on, and it catches up', async ({
  player,
}) => {
  await player.launchIn(early);
  // Works for root too, whom permissions would not stop.
  const obstacle = join(player.dataFolder, 'saves', 'game.json.tmp');
  mkdirSync(obstacle);
  await playUpTo(player, early, later);
  await expect(player.notices.getByRole('alert')).toContainText('Your game is not being saved');
  await player.press('Escape');
  await player.door('2048').click();
  await expectBoard(player, later);
  expect(player.readData('saves/game.json').cursor).toBe(5);

  rmSync(obstacle, { recursive: true });
  await expect(player.notices.getByRole('alert')).toBeHidden();
  expect(player.readData('saves/game.json').cursor).toBe(10);
});

test('damaged files fall back to their last good copies or are rebuilt, and say so', async ({
  player,
}) => {
  await player.launchIn(early);
  await playUpTo(player, early, later);
  await player.press('ControlOrMeta+,');
  await player.choose('Light');
  await player.quit();
  const save = player.readData('saves/game.json');
  // Sound as JSON: only the mode can tell that this board is wrong.
  player.writeData(
    'saves/game.json',
    JSON.stringify({ ...save, position: { ...save.position, board: [3] } }),
  );
  player.writeData('settings.json', '');
  player.writeData('scores.json', '{"version":1,"ent');

  await player.launch();
  await expectBoard(player, later);
  await expect(player.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(player.notices.getByText('Its last good copy is used')).toHaveCount(2);
  await expect(player.notices).toContainText('rebuilt from its seed and all of its moves');
  expect(readdirSync(join(player.dataFolder, 'set-aside'))).toHaveLength(3);
});

test('a save from a newer version is refused and left untouched', async ({ player }) => {
  const texts = [{ version: 2 }, { rulesVersion: 99 }].map((change, n) =>
    JSON.stringify({ ...toSave({ ...later, id: `newer-${n}` }), ...change }),
  );
  const paths = texts.map((text, n) => player.writeData(`saves/newer-${n}.json`, text));
  await player.launch();
  await player.button('Library').click();
  await player.button('Continue').click();
  await expect(player.notices.getByText('newer version')).toHaveCount(2);
  await player.button('Hall').click();
  await player.begin('2048');
  await player.quit();
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(texts);
});

test('starting the app twice brings up the first window, with the files it was given', async ({
  player,
}) => {
  await player.launch();
  const executable = await player.app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].hide();
    return process.execPath;
  });
  const file = player.writeFile('game.emberhall', JSON.stringify(toSave(later)));
  const second = spawn(executable, [AS_PLAYWRIGHT_DOES, ...player.launchArguments, file], {
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expectBoard(player, later);
  expect(
    await player.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.isVisible()),
    ),
  ).toEqual([true]);

  // Their paths are far more than one message between two starts can hold.
  const many = Array.from({ length: 190 }, (_file, at) =>
    player.writeFile(`${'long-'.repeat(40)}${at}.emberhall`, JSON.stringify(toSave(later))),
  );
  spawn(executable, [AS_PLAYWRIGHT_DOES, ...player.launchArguments, ...many], { stdio: 'ignore' });
  await expect(player.notices).toContainText('190 games were here already');
});

test('a crashed renderer comes back with the game', async ({ player }) => {
  await player.launchIn(early);
  await playUpTo(player, early, latest);
  await expect.poll(() => player.readData('saves/game.json').cursor).toBe(15);
  // Playwright gives up a page that has crashed, so main reads the new one.
  const shown = await player.app.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return webContents.executeJavaScript(`new Promise(function look(resolve) {
      const cells = [...document.querySelectorAll('[role=gridcell]')];
      if (cells.length && document.body.textContent.includes('The window crashed')) {
        resolve(cells.map((cell) => Number(cell.textContent)));
      } else requestAnimationFrame(() => look(resolve));
    })`);
  });
  expect(shown).toEqual(latest.position.board);
});

test('a window that keeps crashing ends the app, with the cause', async ({ player }) => {
  await player.launchIn(early);
  const said = await player.app.evaluate(({ BrowserWindow, dialog }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    return new Promise((resolve) => {
      dialog.showMessageBox = ({ message }) => new Promise(() => resolve(message));
      for (let crash = 0; crash < 6; crash++)
        webContents.emit('render-process-gone', {}, { reason: 'oom' });
    });
  });
  expect(said).toMatch(/keeps crashing.*ran out of memory/);
  expect(player.readData('place.json').game).toBeNull();
  await player.kill();
});

test('a data folder that cannot be made is named, and no other is used', async ({ player }) => {
  const folder = join(player.writeFile('a file', ''), 'data');
  const words = [AS_PLAYWRIGHT_DOES, projectRoot, `--user-data-dir=${folder}`];
  const env = { ...process.env, XDG_CONFIG_HOME: player.home };
  const app = spawn(ensureRuntime().executable, words, {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let said = '';
  app.stderr.on('data', (chunk) => (said += chunk));
  try {
    await expect.poll(() => said).toContain(`The folder is ${folder}`);
    expect(said).toContain('cannot write to its data folder');
  } finally {
    app.kill('SIGKILL');
    await once(app, 'close');
  }
});

test('a fault in the page leads to the hall, is told once, and keeps the game', async ({
  player,
}) => {
  const page = await player.launchIn(early);
  await page.evaluate(() => {
    CSSStyleDeclaration.prototype.setProperty = () => {
      throw new Error('out of paint');
    };
  });
  const next = wander(start(tiles), 6);
  await playUpTo(player, early, next);
  await expect(player.notices).toContainText('out of paint');
  expect(player.errors.splice(0).join()).toContain('out of paint');
  await page.reload();
  await expect(player.door('2048')).toBeVisible();
  await expect(page.getByText('out of paint')).toHaveCount(0);
  await player.door('2048').click();
  await expectBoard(player, next);
});

test('closing the window straight after a burst of moves loses none', async ({ player }) => {
  const burst = wander(start(tiles), 60);
  await player.launchIn(early);
  await playUpTo(player, early, burst);
  const closed = player.app.waitForEvent('close');
  await player.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closed;
  expect(player.readData('saves/game.json').moves).toBe(burst.moves);
});
