import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Player } from './player';

export { expect };

/** Every test gets a player with an empty data folder, and fails if the page reports an error. */
export const test = base.extend<{ player: Player }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  player: async ({}, use) => {
    const player = new Player();
    await use(player);
    await player.leave();
    expect(player.errors).toEqual([]);
  },
});

export async function expectAccessible(player: Player, what = 'the screen') {
  await player.settle();
  const { violations } = await new AxeBuilder({ page: player.page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  expect(found, `axe on ${what}`).toEqual([]);
}
