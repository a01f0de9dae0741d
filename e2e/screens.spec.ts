import type { Player } from './testing/player';
import { expect, expectAccessibleInEveryTheme, test } from './testing/test';
import { TOURS } from './testing/tour';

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
    // What only a screen reader meets, or only the focus reveals, is clipped away whole.
    const isUnseen = (element) =>
      element &&
      (element.inert ||
        getComputedStyle(element).clipPath === 'inset(50%)' ||
        isUnseen(element.parentElement));
    return [
      ...document.querySelectorAll('button, input[type=text], [role=meter], [role=log], h1, h2'),
    ]
      .filter((control) => control.checkVisibility() && !isUnseen(control))
      .filter(
        (control) =>
          isCutOff(control, 'overflowX', ['left', 'right']) ||
          isCutOff(control, 'overflowY', ['top', 'bottom']),
      )
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`on ${name}, axe finds no violation on any screen or dialog, in any theme`, async ({
    player,
  }) => {
    test.slow();
    for await (const screen of tour(player, 'system'))
      await expectAccessibleInEveryTheme(player, screen);
  });

  test(`on ${name}, nothing is cut off in the smallest window, even at 200% zoom`, async ({
    player,
  }) => {
    test.slow();
    for await (const screen of tour(player, 'dark')) {
      for (const zoom of [2, 1]) {
        await player.resize(800, 600, zoom);
        await player.settle();
        // A long list measures its rows after they are laid out.
        await expect.poll(() => cutOffControls(player), `${screen} at zoom ${zoom}`).toEqual([]);
      }
    }
  });
}
