import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './testing/test';

const CELLAR = readFileSync(
  new URL('../docs/examples/cellar.dungeon.yaml', import.meta.url),
  'utf8',
);
const CREDITED = CELLAR.replace('title:', 'author: Wren\nblurb: One rat, one key.\ntitle:');

test('a dungeon that was opened once is offered, edition by edition, until it is removed', async ({
  player,
}) => {
  const own = () => player.room.getByRole('region', { name: 'Your own' });
  const pieces = () => own().getByRole('listitem');
  const open = async (text) => {
    await player.drop(player.writeFile('cellar.yaml', text));
    await expect(player.dialog).toContainText('Open: Dungeon');
    await player.press('Escape');
    await expect(player.dialog).toBeHidden();
  };
  const showForm = async () => {
    await player.press('ControlOrMeta+n');
    await player.dialog.getByRole('button', { name: /^Dungeon/ }).click();
  };
  await player.launch();
  await open(CELLAR);
  await player.restart();
  await showForm();
  await expect(pieces()).toHaveText([/^The Cellar/]);
  await player.press('Escape');

  await open(CREDITED.replace('Something squeaks', 'Somebody squeaks'));
  await open(CREDITED.replace('hp: 6, ap: 2', 'hp: 9, ap: 2'));
  await showForm();
  await expect(pieces()).toHaveText([/^The Cellar, edition 2 by Wren One rat, one key/]);
  await player.choose('Earlier editions');
  await expect(pieces()).toHaveText([/edition 2/, /edition 1/]);
  expect(readdirSync(join(player.dataFolder, 'content'))).toHaveLength(2);
  await expectAccessible(player);

  await player.button('Remove The Cellar, edition 1').click();
  await expect(pieces()).toHaveText([/edition 2/]);
  await expect(own()).toContainText('Removed The Cellar, edition 1.');
  await player.press('Enter');
  await player.button(/^The Cellar, edition 1/).click();
  await expect(player.dialog).toContainText('Open: Dungeon');
  await player.button('Start').click();
  await expect(player.story).toContainText('Somebody squeaks');
});
