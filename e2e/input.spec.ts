import { isFinished } from '../core/game/situation';
import { tiles } from '../core/modes/2048/mode';
import { adventure } from '../core/modes/adventure/mode';
import { modes } from '../core/modes/registry';
import { troll } from '../core/modes/troll/mode';
import { after, findSeed, start, storyOf, wander } from '../core/testing/play';
import { chord } from './testing/chord';
import { Gamepad } from './testing/gamepad';
import { expect, test } from './testing/test';
import { boardOf, expectBoard } from './testing/tiles';

test('keys are changed with their clashes shown, the labels follow, and any layout has them', async ({
  player,
}) => {
  const game = start(tiles);
  const page = await player.launchIn(game);
  await player.press('ControlOrMeta+,');
  await player.button('Change keys and buttons').click();
  await player.button('Slide: A').click();
  await player.press('r');
  await expect(player.dialog).toContainText('R clashes with “Slide”.');
  await player.press('Enter', 'ControlOrMeta+j');
  await expect(player.dialog.getByRole('status')).toContainText('A move takes a key alone');
  await player.press('g');
  await expect(player.dialog).not.toContainText('clash');
  await player.choose('Everywhere');
  await player.button(/^Undo:/).click();
  await player.press('ControlOrMeta+u');
  await player.choose(/^vi keys/);
  await player.press('Escape');

  await expect(player.action('Left').locator('kbd')).toHaveAttribute('data-key', 'G');
  await expect(player.action('Right')).toHaveAttribute('aria-keyshortcuts', 'L D ArrowRight');
  await expect(player.button('Undo')).toHaveAttribute('data-tip', /\+U$/);
  const inMenu = ({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').accelerator;
  await expect.poll(() => player.app.evaluate(inMenu)).toBe('CmdOrCtrl+U');
  await player.press('g', 'l', 'a', 'ControlOrMeta+z', 'j', 'ControlOrMeta+u');
  await expectBoard(player, after(game, 'lr'));

  const strike = (stroke) => page.locator('main').dispatchEvent('keydown', stroke);
  await strike({ key: 'ु', code: 'KeyG' });
  await strike({ key: '6', code: 'Numpad6' });
  await strike({ key: 'Escape', isComposing: true });
  await expectBoard(player, after(game, 'lrlr'));
  await strike({ ...chord('+'), code: 'Digit1', shiftKey: true });
  const zoomOf = ({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getZoomFactor();
  await expect.poll(() => player.app.evaluate(zoomOf)).toBeCloseTo(1.1);

  await player.resize(1366, 700, 2.5);
  await expect(boardOf(player)).toBeInViewport({ ratio: 1 });
  await player.quit();
  expect(player.readData('settings.json')).toMatchObject({
    keys: { '2048 KeyA': 'g', 'everywhere CmdOrCtrl+Z': 'CmdOrCtrl+U' },
    viKeys: true,
  });
});

test('a contrast theme leaves the meters filled', async ({ player }) => {
  const page = await player.launchIn(start(troll));
  await page.emulateMedia({ forcedColors: 'active' });
  const bar = page.getByRole('meter').first().locator('> :first-child');
  const [track, fill] = await bar.evaluate((element) =>
    [null, '::after'].map((part) => getComputedStyle(element, part).backgroundColor),
  );
  expect([track, fill]).toEqual(['rgb(0, 0, 0)', 'rgb(255, 255, 255)']);
});

test('a simulated gamepad plays every game, types an answer and reaches the side rooms', async ({
  player,
}) => {
  const walk = (seed) => wander(start(adventure, { id: 'adventure' }), 6, seed);
  const atPuzzle = walk(findSeed((seed) => walk(seed).position.phase === 'atPuzzle'));
  const games = modes.map((mode) => (mode === adventure ? atPuzzle : start(mode, { id: mode.id })));
  player.store(
    ...games.map((game) =>
      game.cursor > 0
        ? game
        : wander(
            game,
            1,
            findSeed((seed) => !isFinished(wander(game, 1, seed))),
          ),
    ),
  );
  const page = await player.launch();
  const pad = new Gamepad(player);
  const legend = page.getByRole('complementary', { name: 'Gamepad' });
  await player.press('ControlOrMeta+,');
  await player.dialog.waitFor();
  await pad.plugIn();
  await pad.press('B');
  await expect(legend).toContainText('A Press');
  await expect(player.door('Troll')).toBeFocused();
  await pad.lean(1, 0.3);
  await expect(player.door('Dungeon')).toBeFocused();

  for (const { id, title } of modes) {
    await pad.choose(player.door(title));
    await expect(player.actions.locator(':focus')).toBeVisible();
    const story = await player.story.textContent();
    if (id === '2048') await pad.press('Left', 'Right');
    else await pad.press('A');
    if (id === 'adventure') {
      await pad.press('A', 'Right', 'A', 'A', 'X', 'Left', 'Y');
      await expect(page.getByRole('textbox', { name: 'Answer' })).toHaveValue('bA');
      await pad.press('Menu', 'RB');
    }
    await expect(player.story).not.toHaveText(story);
    await expect(player.button('Hall').locator('kbd')).toHaveAttribute('data-key', 'B');
    await pad.press('B');
  }
  for (const room of ['Today', 'Chronicle', 'Library']) {
    await pad.choose(player.button(room));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(room);
    await pad.press('B');
  }
  await pad.press('Menu');
  await pad.choose(page.getByRole('radio', { name: 'Light' }));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await player.press('Escape');
  await expect(legend).toBeHidden();
});

test('a gamepad’s button is given to a card, which then shows it', async ({ player }) => {
  const game = start(troll, { options: { rules: 'practice' } });
  player.storeSettings({ gamepad: true });
  const page = await player.launchIn(game);
  const pad = new Gamepad(player);
  await player.press('ControlOrMeta+,');
  await player.dialog.waitFor();
  await pad.plugIn();
  await player.button('Change keys and buttons').click();
  await player.choose('Gamepad');
  await player.button(/First card/).click();
  await page.getByRole('option', { name: 'Y', exact: true }).click();
  await expect(player.button(/Redo/)).toHaveText('None');
  await player.button('Close').click();
  await pad.press('Y');
  await expect(player.story.locator('p')).toHaveText(storyOf(after(game, 'y')));
  await expect(player.action('Attack').locator('kbd').first()).toHaveAttribute('data-key', 'Y');
});
