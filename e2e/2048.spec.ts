import { seek } from '../core/game/history';
import { tiles } from '../core/modes/2048/mode';
import {
  gameOn,
  lockOn,
  ONE_MOVE_FROM_LOSING,
  ONE_MOVE_FROM_WINNING,
  WINS_AND_LOCKS,
} from '../core/modes/2048/testing/boards';
import { after, start, storyOf, wander } from '../core/testing/play';
import { chord } from './testing/chord';
import { expect, test } from './testing/test';
import { arrowsFor, boardOf, expectBoard, playUpTo } from './testing/tiles';

const OPEN_BOARD = '. . . . / . 2 . . / . . 4 . / . . . .';

test('2048 is won without the mouse, and the banner stays away after "keep going"', async ({
  player,
}) => {
  const game = gameOn(ONE_MOVE_FROM_WINNING);
  await player.launchIn(game);
  await player.press('a');
  await expect(player.ending).toContainText(/You made 2048.*2,048 points.*A new best!/);
  await player.press('k', 's');
  await player.restart();
  await player.press('d');
  await expectBoard(player, after(game, 'lkdr'));
  await expect(player.ending).toBeHidden();
});

test('2048 is lost without the keyboard, and undone after a restart', async ({ player }) => {
  const game = gameOn(ONE_MOVE_FROM_LOSING);
  const lost = wander(start(tiles), 1000);
  await player.launchIn(game);
  await player.action('Left').click();
  await expect(player.ending).toContainText('Game over');

  await player.quit();
  await player.launchIn(lost);
  await player.button('Undo').click();
  await player.button('Undo').click();
  await player.restart();
  await expectBoard(player, seek(lost, lost.cursor - 2));
  await player.button('Menu').click();
  await player.page.getByRole('menuitem', { name: 'Redo' }).click();
  await expectBoard(player, seek(lost, lost.cursor - 1));
});

test('a game closed midway has the same board, story and next tile, and its best', async ({
  player,
}) => {
  const [fresh, midway, later] = [0, 12, 15].map((count) => wander(start(tiles), count));
  await player.launchIn(fresh);
  await playUpTo(player, fresh, midway);
  await player.restart();
  await expectBoard(player, midway);
  await expect(player.story.locator('p')).toHaveText(storyOf(midway));
  await playUpTo(player, midway, later);
  await expectBoard(player, later);
  await player.press('q');
  await player.restart();
  await player.door('2048').click();
  await player.button('New game').click();
  await expect(player.room).toContainText(`Best: ${later.position.score} points`);
});

test('a lock counts its slides across a restart, and its ending leaves the board in view', async ({
  player,
}) => {
  await player.launchIn(lockOn('32 16 16 . / . . . . / . . . . / . . . 2', 64, 3));
  await player.press('a');
  await player.restart();
  await expect(player.page.getByRole('meter', { name: 'Pins lifted' })).toHaveAttribute(
    'aria-valuenow',
    '2',
  );
  await expect(player.page.locator('main dl')).toHaveText('Slides left2');
  await player.press('a');
  await expect(player.ending).toContainText(/The lock opens.*1 slide to spare/);
  const [board, ending, story] = await Promise.all(
    [boardOf(player), player.ending, player.story].map((part) => part.boundingBox()),
  );
  expect(ending.x).toBeGreaterThan(board.x + board.width);
  expect(story.width).toBe(1);
});

test('a win on the last possible move shows as a win', async ({ player }) => {
  await player.launchIn(gameOn(WINS_AND_LOCKS));
  await player.press('ArrowLeft');
  await expect(player.ending).toContainText('Won, and played out');
});

test('keys pressed during an animation are all played', async ({ player }) => {
  const game = wander(start(tiles), 10);
  await player.launchIn(start(tiles));
  await player.page.evaluate((codes) => {
    for (const code of codes) {
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: code, code, bubbles: true }),
      );
    }
  }, arrowsFor(game.moves));
  await expectBoard(player, game);
});

test('tiles move at an easy pace, and jump at a hurried one', async ({ player }) => {
  const game = wander(start(tiles), 4);
  const page = await player.launchIn(start(tiles));
  const hasMotion = (board) =>
    [...board.querySelectorAll('span')].some(
      (tile) => getComputedStyle(tile).animationName !== 'none',
    );
  const motions = [];
  for (const [move, atMs] of [0, 100, 200, 400].entries()) {
    await page.clock.setFixedTime(Date.UTC(2030, 0) + atMs);
    await player.press(...arrowsFor(game.moves[move]));
    await expectBoard(player, seek(game, move + 1));
    motions.push(await boardOf(player).evaluate(hasMotion));
  }
  expect(motions).toEqual([true, false, false, true]);
});

test('WASD goes by position on AZERTY, and chords and dialogs move nothing', async ({ player }) => {
  const game = gameOn(OPEN_BOARD);
  await player.launchIn(game);
  const devTools = await player.page.context().newCDPSession(player.page);
  for (const [key, code] of [
    ['z', 'KeyW'],
    ['q', 'KeyA'],
  ]) {
    await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  }
  await expectBoard(player, after(game, 'ul'));

  // Sent to the page alone: given to the window, Ctrl+W would close it.
  await player.page.locator('main').dispatchEvent('keydown', { ...chord('w'), code: 'KeyW' });
  await player.press('ControlOrMeta+s', 'Alt+d', 'Meta+d', 'F1', 's', 'Escape');
  await expect(player.dialog).toBeHidden();
  await expectBoard(player, after(game, 'ul'));
});

test('a drag slides, and Shift with an arrow reads the board without moving it', async ({
  player,
}) => {
  const game = gameOn(OPEN_BOARD);
  await player.launchIn(game);
  const cells = boardOf(player).getByRole('gridcell');
  await cells.nth(4).dragTo(cells.nth(7));
  await expectBoard(player, after(game, 'r'));
  await cells.first().focus();
  await player.press('Shift+ArrowDown', 'Shift+ArrowRight');
  await expect(cells.nth(5)).toBeFocused();
  await expectBoard(player, after(game, 'r'));
});

test('seven digits fit their tile on the largest board in the smallest window', async ({
  player,
}) => {
  const values = Array.from({ length: 36 }, (_, cell) => (cell < 23 ? 2 ** (cell + 1) : '.'));
  await player.launchIn(gameOn(values.join(' '), { phase: 'playingOn' }));
  await player.resize(800, 600);
  await player.settle();
  const shares = await boardOf(player)
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells
        .filter((cell) => cell.textContent)
        .map((cell) => {
          const digits = new Range();
          digits.selectNodeContents(cell.firstChild);
          return digits.getBoundingClientRect().width / cell.clientWidth;
        }),
    );
  expect(shares).toHaveLength(23);
  expect(Math.max(...shares)).toBeLessThan(0.95);
});

test('R starts afresh, far from Undo, and the old game stays in the library', async ({
  player,
}) => {
  const old = wander(start(tiles, { options: { size: 5 } }), 20);
  await player.launchIn(old);
  const [undo, newGame] = await Promise.all(
    ['Undo', 'New game'].map((name) => player.button(name).boundingBox()),
  );
  expect(newGame.x - undo.x).toBeGreaterThan(400);
  await player.press('r');
  await expect(boardOf(player).getByRole('gridcell', { name: 'empty' })).toHaveCount(23);
  await player.press('ControlOrMeta+l');
  await player.button('Continue').last().click();
  await expectBoard(player, old);
});

test('a held key stops at the ending', async ({ player }) => {
  await player.launchIn(gameOn(ONE_MOVE_FROM_LOSING));
  await player.action('Left').focus();
  for (let repeat = 0; repeat < 5; repeat++) await player.page.keyboard.down('Enter');
  await player.page.keyboard.up('Enter');
  await expect(player.ending).toBeFocused();
  await player.page
    .locator('main')
    .dispatchEvent('keydown', { key: 'r', code: 'KeyR', repeat: true });
  await player.press('ControlOrMeta+l');
  await expect(player.games).toHaveCount(1);
});
