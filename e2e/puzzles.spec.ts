import { optionsOfToday } from '../core/game/daily';
import { replay } from '../core/game/history';
import { playOut } from '../core/game/play-out';
import { tiles } from '../core/modes/2048/mode';
import { raid } from '../core/modes/raid/mode';
import { LOCK_IDEAS } from '../core/puzzles/kinds';
import { following } from '../core/testing/bots';
import { coachOf } from '../core/testing/coaches';
import { after, findSeed, outcomeKindOf, start, wander } from '../core/testing/play';
import { launchOn, make } from './testing/journeys';
import { Player } from './testing/player';
import { expect, expectAccessible, test } from './testing/test';

const solutionOf = (game) => playOut(game.mode, game.setup, following(coachOf(game))).moves;

async function playThrough(player: Player, game, moves) {
  for (const [at, point] of [...replay(after(game, moves))].slice(0, -1).entries())
    await make(player, point, moves[at]);
}

test('a failed puzzle is tried again, names its idea, and its loss outlasts a restart', async ({
  player,
}) => {
  const game = start(tiles, { options: { puzzle: 800 } });
  await player.launchIn(game);
  await playThrough(
    player,
    game,
    wander(
      game,
      9,
      findSeed((seed) => outcomeKindOf(wander(game, 9, seed)) === 'lost'),
    ).moves,
  );
  await expect(player.ending).toContainText(/Your rating goes from 900 to [5-8]\d\d/);
  await player.button('Try again').click();
  await playThrough(player, game, solutionOf(game));
  await expect(player.ending).toContainText(LOCK_IDEAS[game.setup.content.puzzle.idea].name);
  await expectAccessible(player, 'a solved puzzle');

  await player.button('Next puzzle').click();
  await expect(player.ending).toBeHidden();
  await player.restart();
  await player.press('ControlOrMeta+p');
  await expect(player.page.getByRole('region', { name: 'Locks' })).toContainText(
    '0 of 1 solved at the first try',
  );
});

test('one of Today’s games keeps the streak, and the day copies without giving it away', async ({
  player,
}) => {
  const date = '2026-03-02';
  const game = start(raid, { seed: `daily-${date}`, options: optionsOfToday('puzzle', date) });
  await launchOn(player, date);
  await player.button('Today').click();
  await player.press('1');
  await player.story.waitFor();
  await playThrough(player, game, solutionOf(game));
  await expect(player.ending.getByRole('listitem').first()).toContainText('First try 1');
  await player.button('Back to Today').click();
  await expect(player.page.getByRole('main')).toContainText('1 day in a row');
  await player.button('Copy the results').click();
  await expect
    .poll(() => player.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(`Emberhall, ${date}\nRaid 🟩`);
});
