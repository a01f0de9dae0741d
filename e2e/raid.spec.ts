import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { raid } from '../core/modes/raid/mode';
import { horde } from '../core/modes/raid/testing/horde';
import { after, start } from '../core/testing/play';
import { expect, expectAccessible, test } from './testing/test';

const PARTY = 'Warrior;Wren;0;10;0;\nPriest;Pia;0;0;12;\nRogue;Rook;20;0;0;\n';
const BOSS = 'An ogre blocks the road.\nOgre;20;0;0;0;8;\n';
const BOSS_SCRIPT = 'Ogre;attack;target;\nOgre;attack;all;\n';
const PLAYER_SCRIPT = 'Wren;defend;Ogre\nPia;heal;Rook\nRook;attack;Ogre\n';

const writeFiles = (player, files) =>
  Object.entries(files).map(([name, text]) => player.writeFile(`raid/${name}`, text));
const hpOf = (player, name) => player.page.getByRole('meter', { name: `${name}'s health` });
const expectHp = (player, name, hp) =>
  expect(hpOf(player, name)).toHaveAttribute('aria-valuenow', String(hp));

async function pick(player, field, option) {
  await field.click();
  await player.page.getByRole('option', { name: option }).first().click();
}

async function exported(player, button) {
  const path = await player.willSaveAs(button.replace(':', ''));
  await player.button(button).click();
  await expect.poll(() => existsSync(path) && readFileSync(path).length).toBeTruthy();
  return readFileSync(path);
}

test('Bob is beaten without the mouse, and the best survives a restart', async ({ player }) => {
  await player.launch();
  await player.door('Raid').press('Enter');
  await player.button('Play the original').press('Enter');
  await expect(player.action('Begin the battle')).toBeVisible();
  await player.press('Enter', '1', '1', '1', '1');
  await expectHp(player, 'Bob The Boss', 460);
  await player.press('Enter', 'Enter', 'Enter', 'Enter');
  await expectHp(player, 'Bob The Boss', 420);
  await player.press(...'r'.repeat(11));
  // It stops at the priest, whose patient has fallen.
  await expect(player.action('Repeat turn')).toBeDisabled();
  await player.press('w', ...'r'.repeat(5));
  await expect(player.ending).toContainText(/Victory.*13 turns.*A new best!/);
  await player.press('Escape');
  await player.restart();
  await player.press('ControlOrMeta+b');
  await expect(player.page.getByRole('table')).toContainText('13 turns');
});

test('a last stand is lost without the keyboard, and its report tells how', async ({ player }) => {
  await player.launch();
  await player.door('Raid').click();
  await player.button(/^The Lich King: last stand/).click();
  await player.action('Begin the battle').click();
  await expect(player.page.getByRole('list', { name: 'Bosses' })).toContainText(
    'Next: hits Fordring for 10, then hits everyone for up to 8',
  );
  await player.action('Defend against Arthas').click();
  await player.action('Heal Mograine').click();
  await hpOf(player, 'Arthas').click();
  await expectAccessible(player, 'the battle');
  for (let turn = 1; turn < 14; turn++) await player.action('Repeat turn').click();
  await expect(player.ending).toContainText(/Defeat.*Boss on 220 health/);

  await player.button('Battle report').click();
  await expect(player.dialog.getByRole('img', { name: /over 15 turns/ })).toHaveCount(6);
  await expectAccessible(player, 'the plots');
  await player.choose('Table');
  await expect(player.dialog.getByRole('row').nth(1).locator('th, td')).toHaveText(
    '1 Arthas 26 0 0 20 0 480'.split(' '),
  );
  await expectAccessible(player, 'the table');
  expect(JSON.parse(String(await exported(player, 'Export JSON log'))).Turns).toHaveLength(15);
  expect(String(await exported(player, 'Export CSV'))).toContain('\n0,Arthas,26,0,0,20,0\n');
  expect((await exported(player, 'Export .npy')).length).toBe(128 + 4 * 15 * 5 * 8);
});

test('three files as arguments play, and resume mid-turn without the files', async ({ player }) => {
  const files = { 'a.txt': BOSS_SCRIPT, 'b.txt': PARTY, 'c.txt': BOSS };
  await player.launch(...writeFiles(player, files));
  await expect(player.dialog).toContainText('Ogre attacks the whole party');
  await player.button('Start').click();
  await player.type('yes');
  await player.type('Rook;attack;Ogre');
  await expect(player.page.getByRole('alert')).toContainText('It is Wren who acts now');
  for (const line of [...PLAYER_SCRIPT.toLowerCase().trim().split('\n'), ''])
    await player.type(line);
  await expect(player.page.getByText('Pia acts', { exact: true })).toBeAttached();
  const story = await player.story.locator('p').allTextContents();

  writeFiles(player, { 'c.txt': 'spoiled' });
  await player.restart();
  await expect(player.story.locator('p')).toHaveText(story);
  await expectHp(player, 'Wren', 80);
  await player.press('r');
  await expectHp(player, 'Ogre', 460);
  await expectHp(player, 'Wren', 70);
  await player.press('r');
  await expectHp(player, 'Ogre', 440);
  await player.chooseFromMenu('undo');
  await expect(player.page.getByText('Wren acts', { exact: true })).toBeAttached();
  await expectHp(player, 'Wren', 70);
});

test('the player is asked about a file in doubt, and a raid can be one file', async ({
  player,
}) => {
  const [mixed, ...others] = writeFiles(player, {
    'mixed.txt': `${PARTY}Wren;defend;Ogre`,
    'boss.txt': BOSS,
    'moves.txt': BOSS_SCRIPT,
  });
  await player.launch();
  await player.drop(mixed, ...others);
  await pick(player, player.dialog.getByRole('button', { name: /What is mixed/ }), 'A party file');
  await expect(player.dialog.getByRole('alert')).toContainText(/Too few fields.*Wren;defend;Ogre/);
  await expectAccessible(player, 'a question about a file');

  await player.drop(join(import.meta.dirname, '../docs/examples/the-mill.raid.yaml'));
  await expect(player.dialog).toContainText('cannot hold this raid. Weevil has 200 HP');
  expect(String(await exported(player, 'Export raid.yaml'))).toContain('name: Weevil, hp: 200');
  await player.button('Start').click();
  await expectHp(player, 'Weevil', 200);
});

test('a dropped folder plays from its script, with step and pause', async ({ player }) => {
  const [file] = writeFiles(player, {
    'party.csv': Buffer.from(
      `\uFEFF${PARTY.replaceAll(';', ',')}Mage,<b>Zoë</b>,30,0,0`,
      'utf16le',
    ),
    'classes.txt': 'Mage;60;0;30',
    'boss.txt': BOSS.replace('20;0;0', '20;5;0'),
    'moves.txt': BOSS_SCRIPT,
    'plan.txt': `${PLAYER_SCRIPT}<b>zoë</b>;attack;ogre`,
    'README.md': 'Our raid.',
  });
  await player.launch();
  await player.drop(dirname(file));
  await expect(player.dialog).toContainText('README.md: This is not a raid file.');
  await player.choose(/^Defense, then heal/);
  await expect(player.dialog).toContainText('Ogre is read with heal 0 and defense 5');
  await expectAccessible(player, 'the opened files');
  await player.button('Start').click();
  for (let step = 0; step < 4; step++) await player.button('Step').click();
  await expectHp(player, 'Ogre', 485);
  await expect(player.page.getByText('<b>Zoë</b> acts', { exact: true })).toBeAttached();

  await player.page.clock.install({ time: 0 });
  await player.page.clock.pauseAt(3_600_000);
  await player.press('p');
  await player.page.clock.runFor(700);
  await expectHp(player, 'Ogre', 460);
  await player.button('Pause').click();
  const story = await player.story.textContent();
  await player.page.clock.runFor(5000);
  expect(await player.story.textContent()).toBe(story);
  await player.page.clock.resume();
  await player.press('f', 'p');
  await expect(player.ending).toContainText(/Defeat.*Boss on 115 health/);
});

test('a horde is shown a page at a time, and all of it can be reached', async ({ player }) => {
  await player.launchIn(
    after(start(raid, { content: horde(100, ['target']) }), ['y', ...Array(15).fill('a0')]),
  );
  await player.button('Next bosses').click();
  await player.press('1');
  await expect(player.story).toContainText('Member 15 hits Boss 4 for 9.');
  await expectHp(player, 'Member 16', 50_000);
  await player.button('Previous bosses').click({ clickCount: 2 });
  await expectHp(player, 'Boss 99', 500);
});

test('a party is changed in the workshop, which shows the cap, and is played', async ({
  player,
}) => {
  await player.launch();
  await player.door('Raid').click();
  await player.room.locator('summary').click();
  expect(String(await exported(player, 'Export party.txt'))).toMatch(/^Warrior;/m);
  await player.button('Change it in the workshop').click();
  await player.button('New member').click();
  const form = player.page.getByRole('region', { name: 'Form' });
  await form.getByRole('textbox', { name: 'Name' }).fill('__proto__');
  await form.getByLabel('Heal', { exact: true }).and(player.page.locator('input')).fill('1');
  await expect(form.getByRole('meter')).toContainText('21 / 20');
  await expect(player.story).toContainText('__proto__ is punished');
  await player.button('Play for real').click();
  await expectHp(player, '__proto__', 1);
});

test('a faulty file is explained, and a log opens as a report', async ({ player }) => {
  await player.launch();
  const files = { 'party.txt': `${PARTY}Rogue;Al;ten;0;0`, 'boss.txt': BOSS, 's.txt': BOSS_SCRIPT };
  await player.openFromMenu(...writeFiles(player, files));
  await expect(player.dialog.getByRole('alert')).toContainText(
    'party.txt, line 4: The attack power must be a whole number, not "ten".',
  );
  await expect(player.button('Start')).toBeDisabled();
  writeFiles(player, { 'party.txt': PARTY });
  await player.button('Add or replace files').click();
  await expect(player.button('Start')).toBeEnabled();

  const log = '{"Turns":[{"Turn":0,"Ogre":{"Attacks":[4,5]},"7":{"DamageReceived":[4,5]}}]}';
  await player.openFromMenu(player.writeFile('battlelog.txt', log));
  await player.choose('Table');
  await expect(player.dialog.getByRole('row')).toHaveText([/^Turn/, '1Ogre90000500', '170009091']);
  await expectAccessible(player, 'a log’s report');

  await player.willOpen(player.writeFile('other.txt', log.replaceAll('4,5', '2')));
  await pick(player, player.button(/Compare with/), 'A log from a file');
  await expect(player.dialog.getByRole('row').last()).toHaveText('17, other battle0002098');
  await player.choose('Plots');
  await expect(player.dialog).toContainText('faint bands the other: other.txt');
  expect(String((await exported(player, 'Save picture: Health')).subarray(1, 4))).toBe('PNG');
});

test('a turn is seen before it is made, the verbs keep their places, and a defeat is no best', async ({
  player,
}) => {
  await player.launchIn(
    after(start(raid, { options: { scenario: 'twins' } }), ['y', 'a0', 'a0', 'a0']),
  );
  await expect(player.actions.locator('[data-hand] [aria-pressed]')).toHaveText([
    /^Attack/,
    /^Defend/,
    /^Heal Wren cannot heal/,
    'Odd moves',
  ]);
  await expect(player.action(/^Heal/)).toBeDisabled();
  await player.action('Attack Miss Euryale').click();
  await player.action(/^Attack Miss Stheno/).hover();
  await expect(hpOf(player, 'Miss Stheno')).toContainText('15 → 0');
  await expect(hpOf(player, 'Wren')).toContainText('→ 0');
  await player.press('1', 'w');
  await expect(player.ending).toContainText('Defeat');
  await expect(player.ending).not.toContainText('best');
});
