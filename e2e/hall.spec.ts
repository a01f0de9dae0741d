import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seek } from '../core/game/history';
import { tiles } from '../core/modes/2048/mode';
import { start, wander } from '../core/testing/play';
import { projectRoot } from '../scripts/setup/run.mjs';
import { expect, test } from './testing/test';
import { arrowsFor, expectBoard } from './testing/tiles';

test('a door, moves, an undo and a dialog count in order, though the game has not loaded', async ({
  player,
}) => {
  const played = wander(start(tiles), 6);
  const undo = { key: 'z', [process.platform === 'darwin' ? 'metaKey' : 'ctrlKey']: true };
  const keys = ['5', ...arrowsFor(played.moves)].map((key) => ({ key }));
  player.store(seek(played, 0));
  const page = await player.launch();
  await page.evaluate(
    (presses) => {
      for (const press of presses) {
        const event = new KeyboardEvent('keydown', { ...press, bubbles: true, cancelable: true });
        document.activeElement.dispatchEvent(event);
      }
    },
    [...keys, undo, { key: 'F1' }],
  );
  await expect(player.dialog).toBeVisible();
  await player.press('Escape');
  await expectBoard(player, seek(played, 5));
});

test('the hall is drawn without any game’s rules', () => {
  const folder = join(projectRoot, 'out', 'renderer');
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const first = read('index.html')
    .match(/assets\/[\w-]+\.js/g)
    .map(read)
    .join();
  const later = readdirSync(join(folder, 'assets'))
    .filter((name) => name.endsWith('.js') && !name.includes('worker'))
    .map((name) => read(`assets/${name}`))
    .join();
  for (const guard of [
    'blowEndsFight',
    'monsterWaits',
    'memberIsWaiting',
    'wayIsKnown',
    'changesBoard',
  ]) {
    expect([guard, first.includes(guard), later.includes(guard)]).toEqual([guard, false, true]);
  }
});
