import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seek } from '../core/game/history';
import { tiles } from '../core/modes/2048/mode';
import { start, wander } from '../core/testing/play';
import { projectRoot } from '../scripts/setup/run.mjs';
import { chord } from './testing/chord';
import { expect, test } from './testing/test';
import { arrowsFor, boardOf, expectBoard } from './testing/tiles';

const played = wander(start(tiles), 6);
const DOOR_AND_MOVES = ['5', ...arrowsFor(played.moves)].map((key) => ({ key }));

/** Runs in the page. Gives all the input in one go, as soon as `selector` is there. */
function giveInput({ selector, input }) {
  const give = () => {
    if (!document.querySelector(selector)) return;
    watcher.disconnect();
    for (const { click, ...key } of input) {
      const pressed = new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true });
      if (click) document.querySelector(click).click();
      else document.activeElement.dispatchEvent(pressed);
    }
  };
  const watcher = new MutationObserver(give);
  watcher.observe(document, { childList: true, subtree: true });
  give();
}

async function launchWithEarlyInput(player, ...input) {
  const page = await player.launch();
  await page.addInitScript(giveInput, { selector: '[aria-busy=true] main', input });
  await page.reload();
}

test('a door, moves and an undo count in order, though the page has not loaded', async ({
  player,
}) => {
  player.store(seek(played, 0));
  await launchWithEarlyInput(player, ...DOOR_AND_MOVES, chord('z'));
  await expectBoard(player, seek(played, 5));
});

test('a dialog that is chosen before the page has loaded still opens', async ({ player }) => {
  await launchWithEarlyInput(player, { key: 'F1' });
  await expect(player.dialog).toBeVisible();
});

test('a double click on a door before the page has loaded starts one game', async ({ player }) => {
  const door = { click: '[aria-keyshortcuts="5"]' };
  await launchWithEarlyInput(player, door, door);
  await expect(boardOf(player)).toBeVisible();
  await player.press('ControlOrMeta+l');
  await expect(player.button('Continue')).toHaveCount(1);
});

test('moves typed while a game is read from the disk are played', async ({ player }) => {
  player.store(seek(played, 0));
  const page = await player.launch();
  await page.evaluate(giveInput, { selector: 'main', input: DOOR_AND_MOVES });
  await expectBoard(player, played);
});

test('the hall is drawn without the chart, the schemas or React Aria', () => {
  const read = (name) => readFileSync(join(projectRoot, 'out', 'renderer', name), 'utf8');
  const first = read('index.html')
    .match(/assets\/[\w-]+\.js/g)
    .map(read)
    .join();
  const second = read(`assets/${first.match(/Beyond-[\w-]+\.js/)[0]}`);
  for (const trace of ['xstate.init', '$ZodType', 'data-rac']) {
    expect([trace, first.includes(trace), second.includes(trace)]).toEqual([trace, false, true]);
  }
});
