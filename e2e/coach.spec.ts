import { tilesCoach } from '../core/modes/2048/classic/coach/coach';
import { tiles } from '../core/modes/2048/mode';
import { modes } from '../core/modes/registry';
import { start, wander } from '../core/testing/play';
import { revealHint } from './testing/journeys';
import type { Player } from './testing/player';
import { expect, test } from './testing/test';
import { expectBoard, playUpTo } from './testing/tiles';

const coachOf = (player: Player) => player.page.getByRole('region', { name: 'Coach' });
const barOf = (player: Player) => player.page.getByRole('banner');

test('every game has a coach, which is off until asked for and marks the game as assisted', async ({
  player,
}) => {
  await player.launch();
  for (const { title } of modes) {
    await player.begin(title);
    await expect(player.actions).toBeVisible();
    await expect(coachOf(player)).toBeHidden();
    await expect(barOf(player)).not.toContainText('assisted');
    await player.button('Hint').click();
    // Said once, before the very first hint.
    if (title === 'Troll') await player.button('Ask the coach').click();
    if (title === 'Dungeon') {
      // Between battles the coach has nothing to give, and that costs nothing.
      await expect(coachOf(player)).toContainText('Ask again in a battle');
      await expect(barOf(player)).not.toContainText('assisted');
      await player.press('2', '2');
      await expect(barOf(player)).toContainText('assisted');
      await revealHint(player);
      await expect(coachOf(player)).toContainText('94.5% to win');
    }
    await expect(barOf(player)).toContainText('assisted');
    await revealHint(player);
    if (title === 'Troll')
      await expect(coachOf(player)).toContainText(/exact.*Attack 50.9% to win/);
    if (title === 'Raid') await expect(coachOf(player)).toContainText('13 turns');
    await player.press('Escape');
  }
});

test('no key is dropped while the coach thinks, and no answer is shown for an old position', async ({
  player,
}) => {
  const [before, now] = [30, 42].map((count) => wander(start(tiles), count));
  player.storeSettings({ knowsAssisted: true });
  await player.launchIn(before);
  await player.page.evaluate(() => {
    window.shown = [];
    new MutationObserver(() => {
      const advice = document.querySelector('[aria-label=Coach] [role=status]')?.textContent;
      const board = [...document.querySelectorAll('[role=gridcell]')].map((cell) =>
        Number(cell.textContent),
      );
      if (advice) window.shown.push({ advice, board });
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  const adviceOn = (board) =>
    tilesCoach.advise({ ...now.position, board }, now.setup, 'hint').summary;
  await player.press('ControlOrMeta+i');
  await expect(coachOf(player)).toContainText(adviceOn(before.position.board));
  await playUpTo(player, before, now);
  await expectBoard(player, now);
  await expect(coachOf(player)).toContainText(adviceOn(now.position.board));
  await expect(coachOf(player).getByRole('listitem').first()).toBeVisible();
  for (const { advice, board } of await player.page.evaluate(() => window.shown))
    expect(advice).toBe(adviceOn(board));
});
