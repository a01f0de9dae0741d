import { offersOf } from '../core/game/situation';
import { startIn } from '../core/modes/adventure/classic/testing/worlds';
import { coachBot, runExpedition } from '../core/modes/adventure/expedition/testing/bots';
import { adventure } from '../core/modes/adventure/mode';
import { after, findSeed, start, storyOf } from '../core/testing/play';
import { expect, expectAccessible, test } from './testing/test';

const small = (seed) => start(adventure, { seed, options: { expedition: 'small' } });
const meter = (player, name) => player.page.getByRole('meter', { name, exact: true });

test('an expedition is chosen in its room, and won across a restart in mid-fight', async ({
  player,
}) => {
  const seed = findSeed(
    (candidate) => runExpedition(coachBot, small(candidate).setup).position.phase === 'victory',
  );
  let game = small(seed);
  const { turns } = runExpedition(coachBot, game.setup);
  /** Plays by the key that each button shows, up to the first such position or else to the end. */
  const playUntil = async (isReached?) => {
    while (turns[game.cursor] && !isReached?.(game.position)) {
      const { move } = turns[game.cursor];
      await player.seeHand();
      await player.press(offersOf(game).find((offer) => offer.move === move).keys[0]);
      game = after(game, [move]);
    }
  };

  await player.launch();
  await player.door('Adventure').click();
  await player.typeSeed(seed);
  await player.button('Play an Expedition').click();
  await expect(meter(player, 'Daylight')).toHaveAttribute(
    'aria-valuenow',
    String(game.position.daylight),
  );
  await expect(player.page.getByRole('gridcell')).toHaveCount(game.setup.content.rooms.length);
  await expectAccessible(player, 'the map');

  await playUntil(({ phase }) => phase === 'choosing');
  await expectAccessible(player, 'a prize');
  const { move } = turns[game.cursor];
  const { label } = offersOf(game).find((offer) => offer.move === move);
  await player.action(label).click();
  game = after(game, [move]);
  await expect(player.page.getByRole('group', { name: 'Your sword' })).toHaveText(`${label} sword`);

  await playUntil(({ phase, round }) => phase === 'fighting' && round === 1);
  await expect(player.story.locator('p').last()).toHaveText(storyOf(game).at(-1));
  await player.restart();
  const { creature } = game.setup.content.rooms[game.position.room];
  await expect(meter(player, `Health of ${creature.name}`)).toHaveAttribute(
    'aria-valuenow',
    String(game.position.creatureHealth),
  );
  await expect(player.page.getByRole('main')).toContainText(
    new RegExp(`Next: ${creature.rhythm[1]}`, 'i'),
  );
  await expectAccessible(player, 'a fight');

  await playUntil();
  await expect(player.ending).toContainText(game.result.unassisted.label);
  await expect(player.button('Try a medium expedition')).toBeVisible();
});

test('the ending of another world leads to an expedition', async ({ player }) => {
  await player.launchIn(after(startIn(['@jg']), 'el'));
  await player.button('Go on an expedition').click();
  await expect(meter(player, 'Daylight')).toBeVisible();
});
