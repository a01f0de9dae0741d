import type { Player } from './testing/player';
import { expect, expectAccessible, test } from './testing/test';
import { tour } from './testing/tour';

for (const theme of ['dark', 'light', 'contrast']) {
  test(`axe finds no violation on any screen or dialog in the ${theme} theme`, async ({
    player,
  }) => {
    test.slow();
    for await (const screen of tour(player, theme)) await expectAccessible(player, screen);
  });
}

/** Controls that lie, even in part, beyond an edge that no scrolling moves. */
function cutOffControls(player: Player) {
  return player.page.evaluate(() => {
    const isCutOff = (control, axis, [start, end]) => {
      const box = control.getBoundingClientRect();
      for (let outer = control.parentElement; outer; outer = outer.parentElement) {
        const overflow = getComputedStyle(outer)[axis];
        if (overflow === 'auto' || overflow === 'scroll') return false;
        const edges = outer.getBoundingClientRect();
        if (overflow !== 'visible' && (box[start] < edges[start] - 1 || box[end] > edges[end] + 1))
          return true;
      }
      return false;
    };
    return [
      ...document.querySelectorAll('button, input[type=text], [role=meter], [role=log], h1, h2'),
    ]
      .filter(
        (control) => control.checkVisibility() && !control.closest('.visually-hidden, [inert]'),
      )
      .filter(
        (control) =>
          isCutOff(control, 'overflowX', ['left', 'right']) ||
          isCutOff(control, 'overflowY', ['top', 'bottom']),
      )
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}

test('nothing is cut off in the smallest window, even at 200% zoom', async ({ player }) => {
  test.slow();
  for await (const screen of tour(player, 'dark')) {
    for (const zoom of [2, 1]) {
      await player.resize(800, 600, zoom);
      await player.settle();
      expect.soft(await cutOffControls(player), `${screen} at zoom ${zoom}`).toEqual([]);
    }
  }
});
