import { dailyIdentity, dateAfter } from '../core/game/daily';
import { replay } from '../core/game/history';
import { offersOf, outcomeOf } from '../core/game/situation';
import { quest } from '../core/quest/mode';
import { grandTour } from '../core/quest/testing/bots';
import { after, findSeed, start } from '../core/testing/play';
import { keysFor } from './testing/keys';
import type { Player } from './testing/player';
import { expect, expectAccessible, test } from './testing/test';

/** Sets the computer's date, as a player could. */
async function launchOn(player: Player, date: string) {
  const page = await player.launch();
  await page.clock.setSystemTime(`${date}T12:00:00`);
  await page.reload();
  await page.locator('main:not([aria-busy=true] *)').waitFor();
}

async function make(player: Player, game, move: string) {
  await player.seeHand();
  const keys = keysFor(game, move);
  if (keys) await player.press(...keys);
  else await player.action(offersOf(game).find((offer) => offer.move === move).label).click();
}

test('the day’s quest goes through all five games and a kill, and the hall remembers it', async ({
  player,
}) => {
  const dates = Array.from({ length: 20 }, (_, day) => dateAfter('2026-03-01', day));
  const { seed, moves } = grandTour(dates.map((date) => dailyIdentity(quest, date).seed));
  const date = seed.slice(-10);
  const points = [...replay(after(start(quest, { seed }), moves))];
  const killedAt = points.findIndex(
    ({ position: { trail, visit } }) => trail.length === 4 && visit?.moves === 3,
  );
  const firstSkirmish = points.findIndex(
    ({ position: { visit } }) => visit?.game === 'raid' && visit.moves === 2,
  );
  const savedCursor = () => player.readData(`saves/daily-quest-${date}.json`).cursor;

  await launchOn(player, date);
  await player.button('Today').click();
  await player.button(/^Quest/).click();
  await expect(player.story).toContainText('The fire in the hall has gone out');
  for (const [at, move] of moves.entries()) {
    if (at === killedAt) {
      await expect.poll(savedCursor).toBe(at);
      await player.kill();
      await launchOn(player, date);
      await expect(player.page.getByRole('region', { name: 'This stop' })).toBeVisible();
      await expectAccessible(player, 'a stop');
    }
    if (at === firstSkirmish) {
      await player.press('l');
      await expect(player.dialog).toContainText('Pip');
      await player.press('Escape');
    }
    await make(player, points[at], move);
  }
  await expect(player.ending).toContainText('Trophy: A light, please');
  await expect(player.ending).toContainText(/A new ending, .* \(1 of 5\)/);

  await player.press('Escape');
  await expect(player.button('Today')).toContainText('1 of 6 done');
  await expect(player.page.locator('[data-tip^="Jack of all doors"]')).toBeVisible();
  await player.button('Chronicle').click();
  await player.choose('Quest');
  await expect(player.page.getByRole('region', { name: '1 of 5 endings' })).toContainText(
    outcomeOf(points.at(-1)).title,
  );
  await player.press('ControlOrMeta+t');
  await expect(
    player.page.getByRole('gridcell', { selected: true }).getByRole('button'),
  ).toHaveAccessibleName(/1 game done$/);
  await player.button('Copy the results').click();
  await expect
    .poll(() => player.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(new RegExp(`^Emberhall, ${date}\\nQuest – Won: [\\d,]+ points$`));
});

test('inside a stop, the keys, the coach and the study are still the quest’s', async ({
  player,
}) => {
  const isInLock = ({ position }) => position.visit?.game === '2048' && position.phase === 'stop';
  const intoLock = (seed) => after(start(quest, { seed }), ['#go 1']);
  player.storeSettings({ knowsAssisted: true });
  await player.launchIn(intoLock(findSeed((seed) => isInLock(intoLock(seed)))));
  await player.press('r', 'ControlOrMeta+i');
  const coach = player.page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText('Win this stop and you get home');
  await expect(coach.getByRole('group', { name: 'Autoplay' })).toBeHidden();

  await player.press('ControlOrMeta+l');
  await player.button('Study').click();
  const study = player.page.getByRole('region', { name: 'Study' });
  await expect(study).toContainText('Accuracy');
  await player.press('End');
  await expect(study).toContainText('After move 1 of 1');
});
