import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { tiles } from '../core/modes/2048/mode';
import { after, start, wander } from '../core/testing/play';
import { projectRoot } from '../scripts/setup/run.mjs';
import type { Player } from './testing/player';
import { expect, test } from './testing/test';
import { expectBoard, playUpTo } from './testing/tiles';

const windowOf = (player: Player) =>
  player.app.evaluate(({ BrowserWindow, screen }) => {
    const [window] = BrowserWindow.getAllWindows();
    return {
      bounds: window.getBounds(),
      area: screen.getPrimaryDisplay().workArea,
      zoom: window.webContents.getZoomFactor(),
      background: window.getBackgroundColor().toLowerCase(),
      title: window.getTitle(),
    };
  });

test('settings apply at once, and are there at the next start', async ({ player }) => {
  await player.launch();
  const look = () =>
    player.page.evaluate(() => ({
      ...document.documentElement.dataset,
      fontSize: parseFloat(getComputedStyle(document.documentElement).fontSize),
      page: getComputedStyle(document.documentElement).getPropertyValue('--page'),
    }));
  const before = await look();
  await player.button('Settings').click();
  for (const choice of ['Light', 'Largest', 'Reduced', 'No limit', 'Mute'])
    await player.choose(choice);
  await player.page.getByRole('slider', { name: 'Volume' }).press('ArrowRight');
  const changed = await look();
  expect(changed).toMatchObject({ theme: 'light', motion: 'reduced' });
  expect(changed.fontSize / before.fontSize).toBeCloseTo(1.3);

  await player.restart();
  expect(await look()).toEqual(changed);
  // The window has the page's colour before the page is there.
  expect((await windowOf(player)).background).toBe(changed.page);
  expect(player.readData('settings.json')).toMatchObject({
    timedPrompts: 'unlimited',
    muted: true,
    volume: 55,
  });
});

test('the system theme and reduced motion are followed', async ({ player }) => {
  player.storeSettings({ theme: 'system' });
  await player.launchIn(start(tiles));
  const root = player.page.locator('html');
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await player.page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await expect(root).toHaveAttribute('data-theme', 'light');
  await player.press('a', 'd');
  expect(await player.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a move makes a sound unless muted, and sound changes no game', async ({ player }) => {
  await player.launchIn(start(tiles));
  await player.page.evaluate(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => void window.sounds++;
  });
  const sounds = () => player.page.evaluate(() => window.sounds);
  const toggleMute = async () => {
    await player.press('ControlOrMeta+,');
    await player.choose('Mute');
    await player.press('Escape');
  };
  await player.press('a');
  await expect.poll(sounds).toBe(1);
  await toggleMute();
  await player.press('d');
  await toggleMute();
  await player.press('a');
  await expectBoard(player, after(start(tiles), 'lrl'));
  await expect.poll(sounds).toBe(2);
});

test('the window keeps its size and zoom, and never opens off screen', async ({ player }) => {
  await player.launch();
  await player.resize(900, 640);
  await player.chooseFromMenu('zoomIn');
  const { bounds, zoom } = await windowOf(player);
  expect(zoom).toBeCloseTo(1.1);
  await player.restart();
  expect(await windowOf(player)).toMatchObject({
    bounds: { width: bounds.width, height: bounds.height },
    zoom: expect.closeTo(1.1),
  });

  await player.quit();
  const place = player.readData('place.json');
  place.window.bounds.x = 90_000;
  player.writeData('place.json', JSON.stringify(place));
  await player.launch();
  const moved = await windowOf(player);
  expect(moved.bounds.x + moved.bounds.width).toBeLessThanOrEqual(moved.area.x + moved.area.width);
});

test('the menu has the usual shortcuts, and reaches the game, the help and the credits', async ({
  player,
}) => {
  await player.launchIn(wander(start(tiles), 2));
  await expect.poll(async () => (await windowOf(player)).title).toBe('2048 – Emberhall');
  const accelerators = await player.app.evaluate(({ Menu }) =>
    ['undo', 'newGame', 'zoomIn'].map(
      (id) => Menu.getApplicationMenu().getMenuItemById(id).accelerator,
    ),
  );
  expect(accelerators).toEqual(['CmdOrCtrl+Z', 'CmdOrCtrl+N', 'CmdOrCtrl+=']);
  await player.chooseFromMenu('undo');
  await expectBoard(player, wander(start(tiles), 1));
  await player.chooseFromMenu('help');
  await expect(player.dialog).toContainText('A move slides every tile');
  await player.chooseFromMenu('about');
  await expect(player.dialog).toContainText(/Cirulli.*game-icons.net.*CC BY 3.0/);
  await player.dialog.getByText('The licence of Cinzel').click();
  await expect(
    player.dialog.getByText(/The Cinzel Project.*PERMISSION & CONDITIONS/s),
  ).toBeVisible();
  await player.app.evaluate(({ shell }) => {
    shell.openExternal = async (address) => void (globalThis.browsed = address);
  });
  await player.dialog.getByRole('link').click();
  await expect
    .poll(() => player.app.evaluate(() => globalThis.browsed))
    .toBe('https://creativecommons.org/licenses/by/3.0/');
});

// The systems' events are sent by hand, so this shows the app's answers and not that the events come.
test('a sheet on macOS gets Undo, and a shutdown of Windows waits only for unsaved moves', async ({
  player,
}) => {
  const [early, later] = [2, 4].map((moves) => wander(start(tiles), moves));
  await player.launchIn(early);
  const actions = await player.app.evaluate(({ BrowserWindow, Menu }) => {
    const [window] = BrowserWindow.getAllWindows();
    const sent = [];
    Menu.sendActionToFirstResponder = (action) => void sent.push(action);
    window.emit('sheet-begin');
    for (const id of ['undo', 'hall']) Menu.getApplicationMenu().getMenuItemById(id).click();
    window.emit('sheet-end');
    return sent;
  });
  expect(actions).toEqual(['undo:']);

  const holdsUpShutdown = () =>
    player.app.evaluate(({ BrowserWindow }) => {
      let isHeld = false;
      const event = { preventDefault: () => (isHeld = true) };
      BrowserWindow.getAllWindows()[0].emit('query-session-end', event);
      return isHeld;
    });
  expect(await holdsUpShutdown()).toBe(false);
  await expect.poll(() => player.readData('place.json').window).toBeDefined();
  mkdirSync(join(player.dataFolder, 'saves', 'game.json.tmp'));
  await playUpTo(player, early, later);
  await expectBoard(player, later);
  await player.notices.getByRole('alert').waitFor();
  expect(await holdsUpShutdown()).toBe(true);
  await expect(player.dialog).toContainText('Your latest moves are not saved');
  await player.kill();
});

test('"--user-data-dir DIR" is heeded, as the help prints it', async ({ player }) => {
  const folder = join(player.home, 'another');
  Object.defineProperty(player, 'launchArguments', {
    value: [projectRoot, '--user-data-dir', folder],
  });
  await player.launch();
  const paths = await player.app.evaluate(({ app }) => [
    app.getPath('userData'),
    app.getPath('sessionData'),
  ]);
  expect(paths).toEqual([folder, folder]);
});
