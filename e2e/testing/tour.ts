import { openSave } from '../../core/game/saves/restore';
import { modes } from '../../core/modes/registry';
import { releasedSaves } from '../../core/testing/saved-games';
import type { Player } from './player';
import { tableScenes } from './scenes';
import { expect } from './test';

async function* emptyScreens(player: Player) {
  yield 'hall-empty';
  for (const [key, name] of [
    ['ControlOrMeta+l', 'library-empty'],
    ['ControlOrMeta+b', 'scores-empty'],
    ['ControlOrMeta+p', 'puzzles'],
    ['ControlOrMeta+t', 'today'],
    ['ControlOrMeta+,', 'settings'],
    ['ControlOrMeta+n', 'choose-game'],
    ['F1', 'help'],
  ]) {
    await player.press('ControlOrMeta+Shift+H', key);
    yield name;
  }
  await player.button('Change keys and buttons').click();
  yield 'keys';
  await player.choose('Gamepad');
  yield 'buttons';
  await player.press('F1');
  await player.button('About Emberhall').click();
  yield 'about';
  await player.drop(player.writeFile('crypt.yaml', 'emberhall: dungeon\ntitel: The Crypt\n'));
  await player.dialog.getByRole('alert').waitFor();
  yield 'faulty-file';
}

async function* openings(player: Player) {
  for (const { id, title } of modes) {
    await player.press('ControlOrMeta+Shift+H');
    await player.door(title).click();
    await player.room.locator('summary').click();
    yield `${id}-room`;
    await player.room.getByRole('button', { name: /^Play the (original|Quest)/ }).click();
    await player.story.waitFor();
    yield `${id}-opening`;
  }
  await player.press('ControlOrMeta+i');
  yield 'first-hint';
}

async function* workshop(player: Player) {
  await player.press('Escape', 'ControlOrMeta+k');
  await player.button('New dungeon').waitFor();
  yield 'workshop';
  await player.button('New dungeon').click();
  await player.story.waitFor();
  yield 'workshop-dungeon';
}

async function* savedGames(player: Player, games) {
  for (const { id, name } of games) {
    await player.press('ControlOrMeta+l');
    await player.page.getByLabel('Find').fill(name);
    await player
      .button(/^(Continue|Open)$/)
      .first()
      .click();
    await player.story.waitFor();
    yield id;
    if (modes.some((mode) => id === `${mode.id}-midgame`)) {
      await player.press('ControlOrMeta+i');
      await expect(player.page.getByRole('region', { name: 'Coach' })).toHaveAttribute(
        'aria-busy',
        'false',
      );
      yield `${id}-coach`;
    }
    if (id !== '2048-lost') continue;
    await player.ending.getByRole('button', { name: 'Study' }).click();
    await player.page.getByRole('list', { name: 'Mistakes' }).getByRole('button').first().click();
    yield 'study';
    await player.press('f', '?');
    yield 'study-find';
    await player.press('v');
    yield 'study-answer';
    await player.press('ControlOrMeta+b');
    await player.choose('2048');
    await player.page.getByRole('region', { name: 'Accuracy' }).waitFor();
    yield 'scores-accuracy';
  }
}

async function* fullScreens(player: Player) {
  await player.page.locator('[data-tip^="Bridge inspector"]').waitFor();
  yield 'hall';
  await player.button('Chronicle').click();
  await player.page.getByText('Bridge inspector').waitFor();
  yield 'trophies';
  await player.choose('Dungeon');
  yield 'chronicle';
  await player.press('ControlOrMeta+b');
  await player.choose('2048');
  yield 'scores';
  await player.press('ControlOrMeta+l');
  const unassisted = { hasText: 'Unfinished', hasNotText: 'assisted' };
  const row = player.games.filter(unassisted).first();
  await row.getByRole('button', { name: 'Keep a copy' }).click();
  yield 'assist';
  await player.button('Copy anyway').click();
  await player.notices.getByRole('button').waitFor();
  yield 'library';
  await player.notices.getByRole('button').click();
  await player.button('Name').first().click();
  yield 'rename';
  await player.press('Escape');
  await player.page.getByLabel('Find').fill('Copy of');
  await player.button('Delete').click();
  await player.notices.getByRole('button', { name: 'Undo' }).waitFor();
  await player.button('Deleted').click();
  yield 'deleted';
  await player.button('Remove for good').click();
  yield 'remove';
}

/** Walks through what a newcomer meets, stopping at each screen and dialog with its name. */
async function* firstVisit(player: Player, theme: string) {
  player.storeSettings({ theme });
  await player.launch();
  yield* emptyScreens(player);
  yield* openings(player);
  yield* workshop(player);
}

/** The same for a player who has games of every kind. */
async function* laterVisit(player: Player, theme: string) {
  // An ending is the same card in every variant.
  const games = await Promise.all(
    releasedSaves()
      .filter(({ name }) => !name.endsWith('-ended.emberhall'))
      .map(({ text }) => openSave(text, modes)),
  );
  player.storeSettings({ theme, knowsAssisted: true });
  const scenes = tableScenes();
  player.store(...games, ...scenes);
  await player.launch();
  yield* fullScreens(player);
  yield* savedGames(player, [...games, ...scenes]);
}

/** Together they reach every screen and dialog. Each needs a player of its own. */
export const TOURS = { 'a first visit': firstVisit, 'a later visit': laterVisit };
