import { tiles } from '../core/modes/2048/mode';
import { modes } from '../core/modes/registry';
import { troll } from '../core/modes/troll/mode';
import { after, start, wander } from '../core/testing/play';
import { expect, test } from './testing/test';
import { playUpTo } from './testing/tiles';

const gameAfter = (count) => wander(start(tiles, { options: { size: 6 } }), count);

test('the story follows its newest line, and holds still while the player reads back', async ({
  player,
}) => {
  player.storeSettings({ tips: false });
  await player.launchIn(after(start(troll, { options: { rules: 'practice' } }), 'y'.repeat(60)));
  await player.press(...'a'.repeat(5));
  const lines = player.story.locator('p');
  await expect(lines.nth(-3)).toBeInViewport();

  await player.story.evaluate((log) => (log.scrollTop = 0));
  await expect(player.button('Newest')).toBeVisible();
  const reading = await lines.first().elementHandle();
  const place = await reading.boundingBox();
  const shown = await lines.count();
  await player.press(...'a'.repeat(50));
  await expect(lines).toHaveCount(shown + 150);
  expect(await reading.boundingBox()).toEqual(place);

  await player.button('Earlier').click();
  await expect(lines.first()).toContainText('Your quest leads through a dark cave');
  await player.button('Newest').click();
  await expect(lines.nth(-3)).toBeInViewport();
});

test('a move announces only what is new, and an undo only itself', async ({ player }) => {
  player.storeSettings({ tips: false });
  await player.launchIn(gameAfter(60));
  await expect(player.page.locator('#announcements')).toContainText('Shift and an arrow');
  await player.page.evaluate(() => {
    window.heard = [];
    const LIVE = '[aria-live], [role=log], [role=status], [role=alert]';
    new MutationObserver((changes) => {
      for (const node of changes.flatMap((change) =>
        change.type === 'characterData' ? [change.target] : [...change.addedNodes],
      )) {
        const region = (node instanceof Element ? node : node.parentElement)?.closest(LIVE);
        if (region && region.ariaLive !== 'off' && node.textContent)
          window.heard.push(node.textContent);
      }
    }).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  const heard = () => player.page.evaluate(() => window.heard.splice(0));

  await playUpTo(player, gameAfter(60), gameAfter(61));
  const { lines } = gameAfter(61).story.at(-1);
  await expect.poll(heard).toEqual([lines.map(({ text }) => text).join(' ')]);
  // Far enough that older story has to be rebuilt.
  await player.press(...Array(45).fill('ControlOrMeta+z'));
  expect(await heard()).toEqual(Array(45).fill(expect.stringMatching(/^Move \d+ undone/)));
});

test('the focus survives every change of scene', async ({ player }) => {
  await player.launch();
  const expectFocusKept = () => expect(player.page.locator('body :focus')).toHaveCount(1);
  await expectFocusKept();
  for (const { title } of modes) {
    await player.door(title).press('Enter');
    await player.room.getByRole('button', { name: /^Play the (original|Quest)/ }).press('Enter');
    await expect(player.actions).toBeVisible();
    await expectFocusKept();
    for (let move = 0; move < 6 && !(await player.ending.isVisible()); move++) {
      await player.seeHand();
      await player.actions.getByRole('button', { disabled: false }).first().press('Enter');
      await expectFocusKept();
    }
    for (const key of [
      'ControlOrMeta+z',
      'F1',
      'Escape',
      'ControlOrMeta+n',
      'ControlOrMeta+l',
      'ControlOrMeta+b',
      'Escape',
    ]) {
      await player.press(key);
      await expectFocusKept();
    }
  }
  await player.press('ControlOrMeta+l');
  await player.button('Delete').first().press('Enter');
  await player.notices.getByRole('button', { name: 'Undo' }).press('Enter');
  await expectFocusKept();
});
