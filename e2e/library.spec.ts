import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { seek } from '../core/game/history';
import { toSave } from '../core/game/saves/restore';
import { tiles } from '../core/modes/2048/mode';
import { troll } from '../core/modes/troll/mode';
import { start, wander } from '../core/testing/play';
import type { Player } from './testing/player';
import { SECOND_RELEASE } from '../main/testing/released';
import { expect, expectAccessible, test } from './testing/test';
import { expectBoard, playUpTo } from './testing/tiles';

const midway = wander(start(tiles, { id: 'midway', seed: 'acorn' }), 40);
const finished = wander(start(tiles, { id: 'finished', seed: 'birch' }), 1000);

const rows = (player: Player) => player.games;
const inRow = (player: Player, text: string, name: string) =>
  rows(player).filter({ hasText: text }).getByRole('button', { name });

test('games are named, copied, found, deleted and brought back', async ({ player }) => {
  player.store(midway, finished, start(troll, { id: 'cave' }));
  await player.launch();
  await player.button('Library').click();
  await expect(rows(player)).toHaveText([
    /Game over.*2026/,
    /Unfinished.*40 moves/,
    /Facing the troll/,
  ]);

  await inRow(player, 'acorn', 'Name').click();
  await player.page.keyboard.type('<b>Lunch</b>\n');
  await inRow(player, '<b>Lunch</b>', 'Keep a copy').click();
  await player.button('Copy anyway').click();
  await expect(rows(player).filter({ hasText: 'Copy of <b>Lunch</b>' })).toContainText('assisted');
  // By the second click, the next game's button is under the pointer.
  await inRow(player, 'birch', 'Delete').click();
  await expect(rows(player)).toHaveCount(3);
  await rows(player)
    .getByRole('button', { name: 'Delete' })
    .first()
    .dispatchEvent('click', { detail: 2 });
  await player.notices.getByRole('button', { name: 'Undo' }).click();
  await expect(rows(player)).toHaveCount(4);

  await player.restart();
  await player.press('ControlOrMeta+l');
  await expect(rows(player)).toHaveCount(4);
  await player.page.getByLabel('Find').fill('copy of');
  await player.button('Continue').click();
  await expectBoard(player, midway);
});

test('an exported game is imported by menu, by dropping and as an argument', async ({ player }) => {
  await player.launchIn(midway);
  const path = await player.willSaveAs('kept.emberhall');
  await player.press('ControlOrMeta+e');
  await expect(player.notices).toContainText('Exported');
  expect(JSON.parse(readFileSync(path, 'utf8')).moves).toBe(midway.moves);

  for (const open of [
    () => player.openFromMenu(path),
    () => player.drop(path),
    () => player.quit().then(() => player.launch(path)),
  ]) {
    await player.press('Escape');
    await expect(player.door('2048')).toBeVisible();
    await open();
    await expectBoard(player, midway);
  }
  await player.press('ControlOrMeta+l');
  await expect(rows(player)).toHaveCount(1);
});

test('a full disk is no bar to moving everything to a new computer', async ({ player }) => {
  const later = wander(midway, 3);
  player.store(finished);
  player.storeSettings({ theme: 'light' });
  await player.launchIn(midway);
  mkdirSync(join(player.dataFolder, 'saves', 'midway.json.tmp'));
  await playUpTo(player, midway, later);
  const backup = await player.willSaveAs('all.emberhall-backup');
  const closed = player.app.waitForEvent('close');
  await player.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect(player.dialog).toContainText('Your latest moves are not saved');
  await expectAccessible(player);
  await player.button('Export and close…').click();
  await closed;

  rmSync(player.dataFolder, { recursive: true });
  await player.launch();
  await player.drop(backup);
  await expect(player.notices).toContainText('2 games were added');
  await expect(player.page.locator('html')).toHaveAttribute('data-theme', 'light');
  player.store(wander(start(troll, { id: 'arrived' }), 1));
  await expect(rows(player)).toHaveCount(3);
  await player.press('Escape');

  await player.door('2048').click();
  await expectBoard(player, later);
  await expect(player.page.getByRole('banner')).not.toContainText('assisted');
  await player.button('New game').click();
  await expect(player.room).toContainText(`Best: ${finished.result.unassisted.label}`);
});

test('a folder of saves is dropped with its pictures, and dated as the system writes dates', async ({
  player,
}) => {
  const from = join(player.home, 'old');
  SECOND_RELEASE.copyData(from);
  const { id } = SECOND_RELEASE.seen.games.find(({ pictures }) => pictures.length > 0);
  for (const name of readdirSync(join(from, 'saves'))) {
    if (name !== 'pictures' && !name.startsWith(id)) rmSync(join(from, 'saves', name));
  }
  player.environment = { LANG: 'de_DE.UTF-8', LC_ALL: 'de_DE.UTF-8', LANGUAGE: '' };
  await player.launch();
  await player.drop(join(from, 'saves'));
  await expect(player.page.getByRole('main').locator('canvas').first()).toHaveAttribute('height');
  expect(readdirSync(join(player.dataFolder, 'saves', 'pictures'))).toHaveLength(2);
  await player.press('ControlOrMeta+l');
  // Only on Linux does the environment set the system's region.
  await expect(rows(player)).toContainText(
    process.platform === 'linux' ? /\d\d\.\d\d\.20\d\d/ : /20\d\d/,
  );
});

test('a bad import names its cause and changes nothing', async ({ player }) => {
  await player.launchIn(midway);
  const file = (name, change) =>
    player.writeFile(name, JSON.stringify({ ...toSave(finished), ...change }));
  await player.drop(
    file('good.emberhall'),
    file('escape.emberhall', { id: '../../escaped' }),
    file('new.emberhall', { version: 2 }),
  );
  await expect(player.dialog.getByRole('listitem')).toHaveText([
    /escape.emberhall.*"id" is wrong/,
    /new.emberhall.*newer version/,
  ]);
  await player.drop(
    player.writeFile('picture.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex')),
  );
  await expect(player.dialog).toContainText('picture.png: This is not a text file');
  await player.press('Escape');
  await expectBoard(player, midway);
  await player.quit();
  expect(
    readdirSync(join(player.dataFolder, 'saves')).filter((name) => name.endsWith('.json')),
  ).toEqual(['midway.json']);
});

test('a replay is scrubbed, and playing on from it leaves the old game', async ({ player }) => {
  player.store(finished);
  await player.launch();
  await player.button('Library').click();
  await player.button('Study').click();
  await expectBoard(player, seek(finished, 0));
  await player.press('ArrowRight', 'ArrowRight', 'w');
  await expectBoard(player, seek(finished, 2));
  await player.page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expectBoard(player, finished);
  await player.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  await player.press('p');
  await expect(player.actions).toBeVisible();
  await expectBoard(player, seek(finished, finished.cursor - 3));
  await player.press('ControlOrMeta+l');
  await expect(rows(player)).toHaveText([/Unfinished.*assisted/, /Game over/]);
});

test('a seed is copied, and typing it gives the same game, assisted', async ({ player }) => {
  await player.launchIn(midway);
  await player.press('F1');
  await player.button(/seed: acorn/).click();
  await expect(player.notices).toContainText('Copied');
  const copied = await player.app.evaluate(({ clipboard }) => clipboard.readText());
  await player.press('Escape', 'ControlOrMeta+n');
  await player.typeSeed(copied);
  await player.button('Play the original').click();
  await player.button('Start anyway').click();
  await expectBoard(player, seek(midway, 0));
  await expect(player.page.getByRole('banner')).toContainText('assisted');
});

test('the daily game goes by the date, is unassisted, and is begun only once', async ({
  player,
}) => {
  await player.launch();
  await player.page.clock.setFixedTime(new Date(2027, 2, 4, 9));
  const enterDaily = async (title) => {
    await player.press('ControlOrMeta+Shift+H', 'ControlOrMeta+n');
    await player.dialog.getByRole('button', { name: new RegExp(`^${title}`) }).click();
    await player.button('Daily game').click();
    await expect(player.page.getByRole('banner')).toContainText(
      `${title}Daily game, 2027-03-04Hint`,
    );
  };
  for (const title of ['Dungeon', 'Adventure', '2048', '2048']) await enterDaily(title);
  await expectBoard(player, start(tiles, { seed: 'daily-2027-03-04' }));
  await player.press('a', 'd', 'ControlOrMeta+l');
  await inRow(player, 'top tile', 'Delete').click();
  await expect(rows(player)).toHaveCount(0);
  await enterDaily('2048');
  await expect(player.button('Undo').first()).toBeEnabled();
  await player.press('ControlOrMeta+l');
  await expect(rows(player)).toHaveCount(1);
});

test('scores list the best with their seeds, mark the assisted, and outlive their games', async ({
  player,
}) => {
  const helped = wander({ ...start(tiles, { id: 'helped', seed: 'cedar' }), assisted: true }, 10);
  player.store(midway, finished, helped);
  await player.launch();
  await player.button('Library').click();
  await inRow(player, 'birch', 'Delete').click();
  await expect(rows(player)).toHaveCount(2);
  await player.restart();
  await player.button('Chronicle').click();
  await player.choose('2048');
  const scores = player.page.locator('tbody').getByRole('row');
  await expect(scores).toHaveText([/points.*2026.*birchDeleted/, /acornStudy/, /assisted.*cedar/]);
  await expect(player.page.locator('dl')).toHaveText(/Played1Won0Lost1/);
  await player.choose('Show assisted');
  await expect(scores).toHaveCount(2);
  await player.button('Study').click();
  await player.button('Study anyway').click();
  await expectBoard(player, seek(midway, 0));
});
