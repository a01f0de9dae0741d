import { dailyIdentity, dateAfter } from '../core/game/daily';
import { replay } from '../core/game/history';
import { isWon } from '../core/game/play-out';
import { outcomeOf } from '../core/game/situation';
import { quest } from '../core/quest/mode';
import { runQuest } from '../core/quest/testing/bots';
import { after, findSeed, start } from '../core/testing/play';
import { launchOn, make, revealHint } from './testing/journeys';
import { expect, expectAccessible, test } from './testing/test';

test('the day’s quest is played to its end through a kill inside a villain’s second round, and the hall remembers it', async ({
  player,
}) => {
  const dates = Array.from({ length: 20 }, (_, day) => dateAfter('2026-03-01', day));
  const seed = dates
    .map((date) => dailyIdentity(quest, date).seed)
    .find((each) => isWon(runQuest('coach', each)));
  const { moves } = runQuest('coach', seed);
  const date = seed.slice(-10);
  const points = [...replay(after(start(quest, { seed }), moves))];
  const killedAt = points.findIndex(
    ({ position: { visit } }) => visit?.entry.row === 4 && visit.moves === 2,
  );
  const firstSkirmish = points.findIndex(
    ({ position: { visit } }) => visit?.game === 'raid' && visit.moves === 2,
  );
  const savedCursor = () => player.readData(`saves/daily-quest-${date}.json`).cursor;

  await launchOn(player, date);
  await player.button('Quest').click();
  await player.button('Daily game').click();
  await expect(player.page.getByRole('region', { name: 'Villain' })).toBeVisible();
  for (const [at, move] of moves.entries()) {
    if (at === killedAt) {
      await expect.poll(savedCursor).toBe(at);
      await player.kill();
      await launchOn(player, date);
      await expect(player.page.getByRole('region', { name: 'This stop' })).toContainText('Against');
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
  await expect(player.ending).toContainText('It turned at');
  await expectAccessible(player, 'the ending');
  await expect(player.ending).toContainText(/A new ending: .* \(1 of 5\)/);

  await player.press('Escape');
  await expect(player.page.locator('[data-tip^="A light, please"]')).toBeVisible();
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
  await revealHint(player);
  await expect(coach).toContainText(/opens it in \d slides/);
  await expect(coach.getByRole('group', { name: 'Autoplay' })).toBeHidden();

  await player.press('ControlOrMeta+l');
  await player.button('Study').click();
  const study = player.page.getByRole('region', { name: 'Study' });
  await expect(study).toContainText('Accuracy');
  await player.press('End');
  await expect(study).toContainText('After move 1 of 1');
});
