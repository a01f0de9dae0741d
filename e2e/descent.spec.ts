import { offersOf, outcomeOf } from '../core/game/situation';
import { dungeon } from '../core/modes/dungeon/mode';
import { isAtFork } from '../core/modes/dungeon/classic/routes';
import { byRote, coached, playThrough } from '../core/modes/dungeon/testing/descents';
import { after, findSeed, start } from '../core/testing/play';
import { expect, expectAccessibleInEveryTheme, test } from './testing/test';

const region = ({ page }, name) => page.getByRole('region', { name, exact: true });
const health = ({ page }) => page.getByRole('meter', { name: 'Your health' });
const descent = (seed, hero) => start(dungeon, { seed, options: { descent: 1, hero } });

/** Plays these moves by their keys, until a position is reached or none is left. */
async function playOn(player, game, moves, isThere = () => false) {
  while (game.cursor < moves.length && !isThere(game.position)) {
    const move = moves[game.cursor];
    await player.press(offersOf(game).find((offer) => offer.move === move).keys[0]);
    game = after(game, [move]);
  }
  await expect(health(player)).toHaveAttribute('aria-valuenow', String(game.position.hero.hp));
  return game;
}

test('a Descent is won across a restart, which opens the next tier', async ({ player }) => {
  let moves;
  const seed = findSeed((each) => {
    const { setup } = descent(each, 'burglar');
    const run = playThrough(setup, coached(setup));
    moves = run.moves;
    return run.position.phase === 'victory';
  });
  // The first floor and most of the second are played outside the window, to keep this short.
  let game = descent(seed, 'burglar');
  while (game.position.room !== '2-9-2') game = after(game, [moves[game.cursor]]);
  player.storeSettings({ theme: 'system' });
  await player.launchIn(game);

  game = await playOn(player, game, moves, ({ pick }) => pick);
  await expect(region(player, 'Pick')).toContainText(/ falls/);
  const laidOut = offersOf(game).map(({ label }) => new RegExp(`^${label}`));
  await player.restart();
  await expect(player.actions.getByRole('button')).toHaveText(laidOut);

  game = await playOn(player, game, moves, (position) => isAtFork(position, game.setup));
  await expect(region(player, 'Map').getByRole('listitem')).toHaveCount(25);
  await expectAccessibleInEveryTheme(player, 'the map');

  game = await playOn(player, game, moves);
  await expect(player.ending).toContainText(outcomeOf(game).title);
  await player.button('On to tier 2').click();
  await expect(player.story).toContainText('The Descent, tier 2');
  await player.button('New game').click();
  await expect(player.dialog.getByRole('radio', { name: 'Tier 2' })).toBeChecked();
  await expect(player.dialog.getByRole('radio', { name: 'Tier 3' })).toBeDisabled();
});

test('a Descent is begun from its card, and lost across a restart', async ({ player }) => {
  const byHeart = (seed) => {
    const { setup } = descent(seed, 'apothecary');
    return playThrough(setup, byRote(setup));
  };
  const seed = findSeed((each) => {
    const { position: last, moves } = byHeart(each);
    return last.phase === 'death' && last.fight && moves.length < 30;
  });
  const { moves } = byHeart(seed);
  const page = await player.launchIn(start(dungeon));
  await player.button('New game').click();
  await player.choose('The Descent');
  await player.choose('Apothecary');
  await expect(player.dialog.getByRole('radio', { name: 'Tier 2' })).toBeDisabled();
  await page.getByLabel('Seed').fill(seed);
  await player.button('Start').click();
  await expect(region(player, 'Hero')).toContainText('Apothecary, level 1');

  await region(player, 'Map').locator(`[data-number="${moves[0]}"]`).click();
  let game = after(descent(seed, 'apothecary'), [moves[0]]);
  await expect(page.getByRole('img', { name: 'Focus: 1 of 3' })).toBeVisible();
  await player.press('i');
  await expect(region(player, 'Pack')).toContainText('Drinking takes no turn');

  game = await playOn(player, game, moves, ({ hero, fight }) => fight && 2 * hero.hp < hero.maxHp);
  await player.restart();
  await player.resize(800, 600);
  for (const name of ['Monster', 'Hero', 'Map', 'Pack']) {
    await expect(region(player, name)).toBeInViewport({ ratio: 0.99 });
  }
  game = await playOn(player, game, moves);
  await expect(health(player)).toHaveAttribute('data-low');
  await expect(player.ending).toContainText(outcomeOf(game).title);
  await expect(player.button(/On to tier/)).toHaveCount(0);
});
