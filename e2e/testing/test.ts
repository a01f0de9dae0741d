import { test as base, expect, type Page } from '@playwright/test';
import axeCore from 'axe-core';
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

/** The copy inside the page. */
declare const axe: typeof axeCore;

/** Loads axe once for each page: Playwright's wrapper loads it at every run, which doubles the time. */
async function violationsOn(page: Page, runOnly?: string) {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(axeCore.source);
  // A tooltip floats outside every landmark, and comes and goes by itself.
  return page.evaluate(
    async (options) =>
      (
        await axe.run(
          { exclude: ['[data-overlay-container]:has([role=tooltip])'] },
          { ...options, resultTypes: ['violations'] },
        )
      ).violations,
    runOnly ? { runOnly } : {},
  );
}

export async function expectAccessible(player: Player, what = 'the screen', onlyRule?: string) {
  await player.settle();
  const violations = await violationsOn(player.page, onlyRule);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  expect(found, `axe on ${what}`).toEqual([]);
}

const SYSTEM_LOOKS = {
  light: { colorScheme: 'light', contrast: 'no-preference' },
  contrast: { colorScheme: 'dark', contrast: 'more' },
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
} as const;

/** For a player whose theme is the system's. Themes differ only in colour, so all of axe runs in one. */
export async function expectAccessibleInEveryTheme(player: Player, what = 'the screen') {
  for (const [theme, look] of Object.entries(SYSTEM_LOOKS)) {
    await player.page.emulateMedia(look);
    await player.page.locator(`html[data-theme=${theme}]`).waitFor({ state: 'attached' });
    await expectAccessible(
      player,
      `${what}, ${theme}`,
      theme === 'dark' ? undefined : 'color-contrast',
    );
  }
}
