import { offersOf, outcomeOf } from '../core/game/situation';
import { dungeon } from '../core/modes/dungeon/mode';
import { isAtFork } from '../core/modes/dungeon/classic/routes';
import { byRote, coached, playThrough } from '../core/modes/dungeon/testing/descents';
import { after, findSeed, start } from '../core/testing/play';
import { expect, expectAccessibleInEveryTheme, test } from './testing/test';

const region = ({ page }, name) => page.getByRole('region', { name, exact: true });
const health = ({ page }) => page.getByRole('meter', { name: 'Your health' });
const descent = (seed, hero) => start(dungeon, { seed, options: { descent: 1, hero } });

/** Plays these moves by the keys on their cards, until a position is reached or none is left. */
async function playOn(player, game, moves, isThere = () => false) {
  while (game.cursor < moves.length && !isThere(game.position)) {
    const move = moves[game.cursor];
    await player.seeHand();
    const { label } = offersOf(game).find((offer) => offer.move === move);
    const keys = await player.actions
      .getByRole('button')
      .filter({ has: player.page.getByText(label, { exact: true }) })
      .first()
      .getAttribute('aria-keyshortcuts');
    await player.press(keys.split(' ')[0]);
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
  await expect(player.page.getByRole('main')).toContainText(/ falls/);
  const laidOut = offersOf(game).map(({ label }) => new RegExp(`^${label}`));
  await player.restart();
  await expect(player.actions.getByRole('button')).toHaveText(laidOut);

  game = await playOn(player, game, moves, (position) => isAtFork(position, game.setup));
  await expect(region(player, 'Map').getByRole('listitem')).toHaveCount(25);
  await expectAccessibleInEveryTheme(player, 'the map');

  game = await playOn(player, game, moves);
  await expect(player.ending).toContainText(outcomeOf(game).title);
  await player.button('On to tier 2').click();
  await expect(player.page.getByRole('banner')).toContainText('The Descent, tier 2');
  await player.button('New game').click();
  await expect(player.room.getByRole('radio', { name: 'Tier 2' })).toBeChecked();
  await expect(player.room.getByRole('radio', { name: 'Tier 3' })).toBeDisabled();
});

test('a Descent is begun from its room, and lost across a restart', async ({ player }) => {
  const byHeart = (seed) => {
    const { setup } = descent(seed, 'apothecary');
    return playThrough(setup, byRote(setup));
  };
  const seed = findSeed((each) => {
    const { position: last, moves } = byHeart(each);
    return last.phase === 'death' && last.fight && moves.length < 30;
  });
  const { moves } = byHeart(seed);
  await player.launchIn(start(dungeon));
  await player.button('New game').click();

  await player.choose('Apothecary');
  await expect(player.room.getByRole('radio', { name: 'Tier 2' })).toBeDisabled();
  await player.typeSeed(seed);
  await player.button('Play the Descent').click();
  await expect(region(player, 'Hero')).toContainText('Apothecary, level 1');

  await region(player, 'Map').locator(`button:has([data-key="${moves[0]}"])`).click();
  let game = after(descent(seed, 'apothecary'), [moves[0]]);
  await expect(region(player, 'Hero')).toContainText('1 of 3 focus');
  await player.press('i');
  await expect(player.dialog).toContainText('Drinking takes no turn');
  await player.press('Escape');

  game = await playOn(player, game, moves, ({ hero, fight }) => fight && 2 * hero.hp < hero.maxHp);
  await player.restart();
  await player.resize(800, 600);
  for (const name of ['Foe', 'Hero', 'Map']) {
    await expect(region(player, name)).toBeInViewport({ ratio: 0.99 });
  }
  game = await playOn(player, game, moves);

  await expect(player.ending).toContainText(outcomeOf(game).title);
  await expect(player.button(/On to tier/)).toHaveCount(0);
});

test('the hand stays still through a fight, and a press too many takes no reward', async ({
  player,
}) => {
  const begun = after(descent('b', 'bailiff'), ['1']);
  const page = await player.launchIn(begun);
  const places = () =>
    player.actions
      .getByRole('button')
      .evaluateAll((cards) =>
        cards.map((card) => [card.ariaKeyShortcuts, card.getBoundingClientRect().toJSON()]),
      );
  const before = await places();
  await expect(player.action('Drink Tonic')).toBeDisabled();
  await player.action('Attack').hover();
  await expect(region(player, 'Foe').getByRole('meter')).toContainText('→ 17');
  await region(player, 'Hero').getByText('focus').hover();
  await expect(page.getByRole('tooltip')).toContainText('Focus: what skills cost');

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await player.press('1', '1', '1');
  await expect(player.action('Drink Tonic')).toBeEnabled();
  expect(await places()).toEqual(before);
  await player.press('1', '1', '1', '1');
  await expect(player.action('Sit Tight')).toBeDisabled();
  await page.clock.runFor(1000);
  await player.press('2');
  await expect(player.page.getByRole('list', { name: 'Pack' })).toContainText('Sit Tight');
});

test('a tip is shown once, and not at all if tips are off', async ({ player }) => {
  await player.launchIn(descent('moth', 'bailiff'));
  const tip = () => player.page.getByRole('status', { name: 'Tip' });
  await expect(tip()).toContainText('Choose a road');
  await player.restart();
  await expect(region(player, 'Map')).toBeVisible();
  await expect(tip()).toBeHidden();
  await player.press('1');
  await expect(tip()).toBeVisible();
  await player.press('ControlOrMeta+,');
  await player.choose('Tips');
  await player.press('Escape', '1');
  await expect(tip()).toBeHidden();
});
