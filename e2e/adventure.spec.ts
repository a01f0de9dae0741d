import { fileURLToPath } from 'node:url';
import { offersOf } from '../core/game/situation';
import { carefulBot, runAdventure } from '../core/modes/adventure/classic/testing/bots';
import { drawn, startIn } from '../core/modes/adventure/classic/testing/worlds';
import { toEvent } from '../core/modes/adventure/expedition/moves';
import { exitsOf } from '../core/modes/adventure/map';
import { adventure } from '../core/modes/adventure/mode';
import { ANSWER, routeOf, stepTowards } from '../core/modes/adventure/moves';
import { after, afterTyping, findSeed, outcomeKindOf, start, storyOf } from '../core/testing/play';
import { expect, expectAccessible, test } from './testing/test';

const mapOf = (player) => player.page.getByRole('grid', { name: 'Map' });
const place = (player, name) => mapOf(player).getByRole('button', { name });
const here = (player) => mapOf(player).locator('[aria-current=location]');
const sword = (player) => player.page.getByRole('group', { name: 'Your sword' });

/** The keys that make a move: a walk to a far room is one key for each step. */
function keysFor({ setup, position }, move) {
  if (move.startsWith(ANSWER)) return ['a', ...move.slice(1), 'Enter'];
  const route = routeOf(setup.content, position, toEvent(move));
  if (route.length === 0) return [move];
  return route.map((room, step) => {
    const exits = exitsOf(setup.content, route[step - 1] ?? position.room);
    return stepTowards(exits.find(({ to }) => to === room).direction);
  });
}

test('the written world is won without the mouse', async ({ player }) => {
  let game = start(adventure);
  await player.launchIn(game);
  for (const move of runAdventure(carefulBot, game.setup).moves) {
    if (move.startsWith(ANSWER)) await player.seeHand();
    await player.press(...keysFor(game, move));
    game = after(game, [move]);
  }
  await expect(player.ending).toContainText(`${game.result.unassisted.label}A new best!`);
  await expect(player.story).toContainText('It is Wednesday.');
  await expectAccessible(player);
  await player.press('Escape');
  await player.door('Adventure').click();
  await expect(player.room).toContainText(game.result.unassisted.label);
});

test('a generated world is won without the keyboard, by clicking the map', async ({ player }) => {
  // With no keyboard there is no answering, so this player gives the puzzles a miss.
  const clicker = (world, position) => {
    const puzzles = position.visited.filter((room) => world.rooms[room].type === 'puzzle');
    const phase = position.phase === 'atPuzzle' ? 'exploring' : position.phase;
    return carefulBot(world, { ...position, phase, done: [...position.done, ...puzzles] });
  };
  const small = (seed) => start(adventure, { seed, options: { size: 'small' } });
  let game = small(
    findSeed((seed) => runAdventure(clicker, small(seed).setup).position.phase === 'victory'),
  );
  player.store(game);
  await player.launch();
  await player.door('Adventure').click();
  for (const move of runAdventure(clicker, game.setup).moves) {
    const offer = offersOf(game).find((offered) => offered.move === move);
    if (offer) await player.action(new RegExp(`^${offer.label}`)).click();
    else {
      await player.seeHand();
      await mapOf(player)
        .locator(`[data-room="${move.slice(1)}"]`)
        .click();
    }
    game = after(game, [move]);
  }
  await expect(player.ending).toContainText(game.result.unassisted.label);
  await expect(here(player)).toHaveAccessibleName(/goal, open/);
});

test('a fight is abandoned, then lost for an enhancement, and then another for the game', async ({
  player,
}) => {
  const armed = afterTyping(startIn([' p ', 'L@F', 'cfg']), 'n', 'café', 's');
  player.storeSettings({ theme: 'light' });
  await player.launchIn(armed);
  await expect(sword(player)).toHaveText('Stubborn sword');
  await player.press('ArrowLeft', 'f');
  await expect(player.page.getByRole('meter', { name: 'Health of the foe' })).toBeVisible();
  await expectAccessible(player);
  await player.action('Abandon').click();
  await expect(here(player)).toHaveAccessibleName(/^room 1,1/);
  await expect(place(player, /^room 1,0/)).toHaveAccessibleName(
    /fight\. Losing costs you “Stubborn”/,
  );
  await expect(player.page.locator('body')).not.toBeFocused();

  await player.press('w', 'f');
  await expect(player.story).toContainText('Your sword is no longer Stubborn');
  await expect(sword(player)).toHaveText('Just a sword');
  await expect(here(player)).toHaveAccessibleName(/^room 1,1/);

  await player.press('e');
  await expect(player.action(/^Fight/)).toContainText('Losing ends the game');
  await player.press('f', 'f');
  await expect(player.ending).toContainText('Home in a wheelbarrow');
  await expect(player.actions.getByRole('button')).toHaveCount(0);
});

test('a shut goal says what it wants, a finished room is inert, and the map can be read', async ({
  player,
}) => {
  player.storeSettings({ theme: 'contrast' });
  await player.launchIn(start(adventure));
  await expect(mapOf(player).getByRole('gridcell')).toHaveCount(5);
  await expect(mapOf(player)).not.toContainText('Bus Stop');
  await player.press('s', 'Shift+L', 'e');
  await player.action('Answer').click();
  await player.page.keyboard.type('seven\n');
  await expect(player.story).toContainText('“seven” is not it.');
  await expectAccessible(player);
  await player.page.keyboard.type(' 294 \n');
  await expect(sword(player)).toHaveText('Righteous sword');
  await player.press('w', 'l', 'i');
  await expect(player.story.locator('p').nth(-2)).toHaveText('There is nothing more to do here.');
  await expect(player.actions.getByRole('button')).toHaveText([/^North/, /^East/, /^West/]);

  await player.press('m');
  await expect(here(player)).toBeFocused();
  await expect(here(player)).toHaveAccessibleName(
    'Bus Stop: joker, done. Exits: north, east and west. You are here.',
  );
  await player.press('Shift+ArrowLeft');
  await expect(place(player, 'Unexplored, next to Bus Stop.')).toBeFocused();
  await player.press('Shift+ArrowRight', 'Shift+ArrowUp', 'Enter');
  await expect(here(player)).toHaveAccessibleName(/^Village Green/);

  await player.drop(
    player.writeFile('shut.yaml', drawn(['f@g'], { '0,2': { name: '<b>End</b>' } })),
  );
  await expect(player.dialog).toContainText('no branches');
  await player.button('Start').click();
  await player.action('East').click();
  await expect(player.story).toContainText('The way in is shut. It wants 1 more fight won.');
  await expect(here(player)).toHaveAccessibleName(/^room 0,1/);
  await expect(place(player, /goal, shut/)).toHaveText('<b>End</b>');
});

test('a game closed in mid-fight resumes with the same foe, story and next roll', async ({
  player,
}) => {
  await player.launch();
  await player.door('Adventure').click();
  await player.typeSeed('Keith');
  await player.button('Play the original').click();
  await player.type('sideways');
  await expect(player.page.getByRole('alert')).toHaveText(
    'Choose from (N)orth, (E)ast, (S)outh, (W)est.',
  );
  await player.type('West');
  await player.type('F');
  const table = () => player.page.getByRole('region', { name: 'Foe' }).ariaSnapshot();
  const foe = await table();
  await player.restart();
  const game = after(start(adventure, { seed: 'Keith' }), 'wf');
  await expect(player.story.locator('p')).toHaveText(storyOf(game));
  expect(await table()).toBe(foe);
  await player.press('f');
  await expect(player.story.locator('p')).toHaveText(storyOf(after(game, 'f')));
});

test('the coach gives a challenge’s exact odds, and then a place to go', async ({ player }) => {
  const foe = { creature: { name: 'the foe', health: 5, damage: 10, extra: 10 } };
  player.storeSettings({ knowsAssisted: true });
  await player.launchIn(after(startIn(['c@fg'], { '0,2': foe }), 'wee'));
  await player.button('Hint').click();
  const coach = player.page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText(/exact.*you beat the foe 45\.5% of the time/);
  await player.press('a');
  await expect(coach).toContainText(/estimate.*Head for the chest at room 0,0, 1 step away/);
});

test('a large map scrolls to keep the hero in sight in a small window', async ({ player }) => {
  const game = start(adventure, { options: { size: 'large' } });
  const late = after(game, runAdventure(carefulBot, game.setup).moves.slice(0, -12));
  expect(outcomeKindOf(late)).toBeUndefined();
  await player.launchIn(late);
  await player.resize(800, 600);
  if (late.position.phase === 'fighting') await player.press('a');
  await expect(here(player)).toBeInViewport({ ratio: 0.9 });
  await player.type(`go to ${game.setup.content.rooms[0].name}`);
  await expect(here(player)).toHaveAttribute('data-room', '0');
  await expect(here(player)).toBeInViewport({ ratio: 0.9 });
});

test('a player’s world opens from the menu, and a faulty one says why not', async ({ player }) => {
  await player.launch();
  await player.openFromMenu(player.writeFile('apart.yaml', drawn(['@fg .'])));
  await expect(player.dialog).toContainText(/apart\.yaml.*Nobody can reach "room 0,4"/);
  await player.press('Escape');
  await player.openFromMenu(
    fileURLToPath(new URL('../docs/examples/the-washing.yaml', import.meta.url)),
  );
  await player.button('Start').click();
  await expect(here(player)).toHaveAccessibleName(/^Back Step/);
});
