import { expect, test } from './testing/test';

for (const [key, what, shown] of [
  [{ key: '5' }, 'a door', (player) => player.page.getByRole('grid', { name: 'Board' })],
  [{ key: 'F1' }, 'a dialog', (player) => player.dialog],
] as const) {
  test(`${what} that is chosen before the rest of the page has loaded still opens`, async ({
    player,
  }) => {
    const page = await player.launch();
    await page.addInitScript((init) => {
      const watcher = new MutationObserver(() => {
        const hall = document.querySelector('[aria-busy=true] main');
        if (!hall) return;
        watcher.disconnect();
        hall.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true }));
      });
      watcher.observe(document, { childList: true, subtree: true });
    }, key);
    await page.reload();
    await expect(shown(player)).toBeVisible();
  });
}
