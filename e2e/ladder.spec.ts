import { LADDER } from '../core/modes/raid/content/ladder';
import { raid } from '../core/modes/raid/mode';
import { followCoach } from '../core/modes/raid/testing/coached';
import { after, start } from '../core/testing/play';
import { aimKeysFor } from './testing/raid';
import { expect, expectAccessible, test } from './testing/test';

/** For each action of the coach's way through a raid, the keys that play it. */
function keysFor(opening) {
  let game = after(opening, ['y']);
  return followCoach(game, 'autoplay')
    .game.moves.slice(1)
    .map((move) => {
      const keys = aimKeysFor(game, move);
      game = after(game, [move]);
      return keys;
    });
}

const stop = (player, title) => player.room.getByRole('button', { name: new RegExp(`^${title}`) });

test('the first chapter is climbed across a restart, and opens the second', async ({ player }) => {
  await player.launch();
  await player.door('Raid').click();
  await expect(player.room).toContainText(/The Clock Tower\s*Win 4 more in The Low Road/);
  await stop(player, 'The Goat at the Gate').click();

  for (const [place, { id, title, par }] of LADDER[0].raids.entries()) {
    await expect(player.story).toContainText(title);
    await expect(player.page.getByRole('list', { name: 'Medals' })).toContainText(
      `Win in ${par.turns} turns with ${par.hp} health left`,
    );
    await player.action('Begin the battle').click();
    await expect(
      player.page.getByRole('heading', { name: `Turn 1 Par: ${par.turns} turns` }),
    ).toBeVisible();
    const actions = keysFor(start(raid, { options: { scenario: id } }));
    if (place === 2) {
      await player.press(...actions.splice(0, 3).flat());
      await expect(player.page.getByRole('heading', { name: /^Turn 2/ })).toBeVisible();
      await player.restart();
    }
    await player.press(...actions.flat());
    await expect(player.ending).toContainText(`Victory: gold${par.turns} turns`);
    if (place > 0) await player.button('Next raid').click();
    else {
      await expect(player.ending).toContainText('The idea: One taunt is enough.');
      await player.button('Back to the map').click();
      await player.button('Play Stand and Deliver').click();
    }
  }

  await expect(player.page.getByRole('list', { name: 'Bosses' })).toContainText(
    'From turn 4: hits everyone for 30',
  );
  await expectAccessible(player, 'a raid with medals and a script');
  await player.button('New game').click();
  await expect(player.room).toContainText('Won 6 of 6');
  await expect(stop(player, 'Two Candles')).toContainText('Gold');
  await expect(stop(player, 'The Volunteer')).toBeEnabled();

  await player.typeSeed('7');
  await stop(player, 'A new easy raid').click();
  const generated = start(raid, {
    seed: '7',
    options: { scenario: 'generated', difficulty: 'easy' },
  });
  await expect(player.story).toContainText(generated.setup.content.title);
  await player.action('Begin the battle').click();
  await player.button('Start over').click();
  await player.action('Begin the battle').click();
  await player.press(...keysFor(generated).flat());
  await expect(player.ending).toContainText(/Victory: gold.*A harder raid/);
});
