import { seek } from '../core/game/history';
import { offersOf, outcomeOf } from '../core/game/situation';
import { gauntletCoach } from '../core/modes/troll/gauntlet/coach/coach';
import { dealt } from '../core/modes/troll/gauntlet/testing/caves';
import { troll } from '../core/modes/troll/mode';
import { after, findSeed, outcomeKindOf, start, storyOf } from '../core/testing/play';
import { make } from './testing/journeys';
import { expect, test } from './testing/test';

function fightToTheEnd(seed) {
  let game = start(troll, { seed });
  while (offersOf(game).length > 0) game = after(game, 'y');
  return game;
}

const fightThat = (outcome) =>
  fightToTheEnd(
    findSeed(
      (seed) => outcomeKindOf(fightToTheEnd(seed)) === outcome && fightToTheEnd(seed).cursor === 3,
    ),
  );

test('the troll is beaten without the mouse, and the best survives a restart', async ({
  player,
}) => {
  await player.launchIn(start(troll, { seed: fightThat('won').setup.seed }));
  await player.press('a', 'Shift+A', 'y');
  await expect(player.ending).toContainText(/Victory.*3 blows.*A new best!/);
  await expect(player.actions.getByRole('button')).toHaveCount(0);
  await player.press('Escape');
  await player.restart();
  await player.door('Troll').click();
  await expect(player.room).toContainText('Best: 3 blows');
});

test('the troll wins without the keyboard', async ({ player }) => {
  player.store(start(troll, { seed: fightThat('lost').setup.seed }));
  await player.launch();
  await player.door('Troll').click();
  for (let blow = 0; blow < 3; blow++) await player.action('Attack').click();
  await expect(player.story).toContainText('Game over!');
  await expect(player.page.getByRole('meter', { name: 'Your health' })).toHaveAttribute(
    'aria-valuenow',
    '0',
  );
  await player.button('Play again').click();
  await expect(player.action('Attack')).toBeVisible();
});

test('a fight closed midway resumes with the same story and the same next roll', async ({
  player,
}) => {
  const fight = fightThat('won');
  await player.launch();
  await player.door('Troll').click();
  await player.typeSeed(fight.setup.seed);
  await player.button('Play the original').click();
  await player.type('perhaps');
  await expect(player.page.getByRole('alert')).toContainText('Answer yes');
  await player.type('YES');
  await player.restart();
  await expect(player.story.locator('p')).toHaveText(
    storyOf(after(start(troll, fight.setup), 'y')),
  );
  await player.press('a', 'a');
  await expect(player.story.locator('p')).toHaveText(storyOf(fight));
});

test('a practice fight goes on below zero, until the player stops', async ({ player }) => {
  await player.launch();
  await player.door('Troll').click();
  await player.button(/^A practice battle/).click();
  await player.press(...'a'.repeat(11));
  await expect(player.story).toContainText(/troll's health level is -\d+$/);
  await expect(player.page.getByRole('meter', { name: "The troll's health" })).toContainText(
    /^0 \/ 10$/,
  );
  await player.press('n');
  await expect(player.ending).toContainText('Victory');
  await player.button('Try the Gauntlet').click();
  await expect(player.action('Parry')).toBeVisible();
});

function runGauntlet(seed, choose) {
  let game = dealt(seed);
  while (offersOf(game).length > 0) game = after(game, choose(game));
  return game;
}

test('the Gauntlet is won by keyboard across a restart', async ({ player }) => {
  const best = ({ position, setup }) =>
    gauntletCoach.advise(position, setup, 'hint').choices[0].move;
  const seed = findSeed((each) => outcomeKindOf(runGauntlet(each, best)) === 'won');
  const won = runGauntlet(seed, best);
  await player.launchIn(dealt(seed));
  for (const [at, move] of [...won.moves].entries()) {
    if (at === 9) await player.restart();
    await make(player, seek(won, at), move);
  }
  await expect(player.ending).toContainText(
    `${outcomeOf(won).title}${won.result.unassisted.label}A new best!`,
  );
  await player.button('New game').click();
  await expect(player.room.getByRole('radio', { name: 'Tier 2' })).toBeChecked();
  await player.choose('Tier 1');
  await expect(player.room).toContainText(`Won 1 of 1. Best: ${won.result.unassisted.label}`);
});

test('the Gauntlet is lost by mouse across a restart', async ({ player }) => {
  const reckless = (game) => offersOf(game).find(({ move }) => 'sg'.includes(move)).move;
  const lost = runGauntlet('5', reckless);
  const play = async (moves) => {
    for (const move of moves) {
      await player.seeHand();
      await player.action(move === 's' ? /^Swing/ : 'Go back in').click();
    }
  };
  await player.launchIn(dealt('5'));
  await expect(player.action('Swing').getByRole('img')).toHaveAccessibleName(
    /^2 in 6: deal 0, lose 4;/,
  );
  await player.button('See what is to come').click();
  await expect(player.dialog.getByRole('rowheader')).toHaveCount(
    lost.setup.content.nights.flat().length,
  );
  await player.button('Close').click();
  await play(lost.moves.slice(0, 5));
  await player.restart();
  await play(lost.moves.slice(5));
  await expect(player.ending).toContainText(outcomeOf(lost).title);
});
