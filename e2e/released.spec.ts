import { FIRST_RELEASE } from '../main/testing/released';
import { expect, test } from './testing/test';
import { arrowsFor, boardOf } from './testing/tiles';

const { place, library, games } = FIRST_RELEASE.seen;

/** As the release showed them. */
const BOARD = '4,,,,2,,,,2,4,16,4,4,8,32,8'.split(',');
const DOORS = {
  Troll: 'Troll on 4 after 2 blows',
  Dungeon: 'Wren, level 1, in dungeon 1: Main hall',
  Raid: /Ogre, turn 1, boss on 480 (HP|health)/,
  Adventure: 'Lower Bottom, with 0 enhancements',
  2048: '208 points, top tile 32',
};
const BESTS = {
  Troll: '3 blows',
  Dungeon: '513 points',
  Raid: '3 turns, 792 HP left',
  2048: '84 points',
};

test('a data folder from the release opens where it was left, and plays on', async ({ player }) => {
  FIRST_RELEASE.copyData(player.dataFolder);
  await player.launch();
  await expect(boardOf(player).getByRole('gridcell')).toHaveText(BOARD);
  await expect(player.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect.poll(() => player.page.evaluate(() => devicePixelRatio)).toBeGreaterThan(1);

  await player.press('ControlOrMeta+,');
  for (const name of ['Light', 'Large', 'Reduced', 'No limit']) {
    await expect(player.dialog.getByRole('radio', { name, exact: true })).toBeChecked();
  }
  await expect(player.dialog.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await player.press('Escape');
  await expect(player.dialog).toBeHidden();

  await player.press('Escape');
  for (const [title, text] of Object.entries(DOORS)) {
    await expect(player.door(title)).toContainText(text);
  }
  await player.button('Chronicle').click();
  for (const [title, best] of Object.entries(BESTS)) {
    await player.choose(title);
    await expect(player.page.getByRole('main')).toContainText(best);
  }
  for (const { id, name, description } of library.filter((game) => game.name)) {
    await player.press('ControlOrMeta+l');
    await player.page.getByLabel('Find').fill(name);
    const row = player.games.filter({ hasText: description });
    await row.getByRole('button', { name: /^(Continue|Open)$/ }).click();
    const { opened } = games.find((game) => game.id === id);
    await expect(player.story).toContainText(opened.lastLines.at(-1));
  }

  await player.press('ControlOrMeta+Shift+H');
  await player.door('2048').click();
  const { undone, nextMoves, playedOn } = games.find(({ id }) => id === place.game);
  await player.press(...Array(undone).fill('ControlOrMeta+Shift+Z'));
  await player.press(...arrowsFor(nextMoves.join('')), 'Escape');
  await expect(player.door('2048')).toContainText(playedOn.description);
  await player.restart();
  await expect(player.door('2048')).toContainText(playedOn.description);
});
