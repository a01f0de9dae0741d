import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { TEMPLATES } from '../core/workshop/templates/templates';
import { Player } from './testing/player';
import { expect, expectAccessible, test } from './testing/test';

function workshopOf(player: Player) {
  const region = (name) => player.page.getByRole('region', { name, exact: true });
  const [form, trial, problems] = ['Form', 'Trial', 'Problems'].map(region);
  const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
  return {
    form,
    trial,
    problems,
    press,
    overview: region('Overview'),
    verdict: region('Is it fair?'),
    group: (name) => form.getByRole('group', { name, exact: true }),
    field: (name, within = form) =>
      within.getByLabel(name, { exact: true }).and(player.page.locator('input, textarea')),
    /** Types over the field that has the focus. */
    async type(text, ...keys) {
      await player.press('ControlOrMeta+a');
      await player.page.keyboard.insertText(text);
      await player.press(...keys);
    },
    async expectChecked(heading) {
      await expect(problems).toHaveAttribute('aria-busy', 'false');
      await expect(problems.getByRole('heading')).toHaveText(heading);
    },
    /** Presses an action until the trial offers it no more. */
    async repeat(name) {
      await player.action(name).first().waitFor();
      while (await player.action(name).first().isVisible())
        await player.action(name).first().click();
    },
  };
}

async function begin(player: Player, button: string) {
  await player.launch();
  await player.button('Workshop').click();
  await player.button(button).click();
  return workshopOf(player);
}

test('a dungeon is built in the forms, mended, won, kept through a kill and given to a friend', async ({
  player,
}) => {
  const { form, overview, problems, trial, press, group, field, type, expectChecked, repeat } =
    await begin(player, 'New dungeon');
  await press(overview, 'Title page');
  await type('The Pie Shop');

  await press(overview, 'Gate');
  await press(form, 'Add choice');
  await type('Follow the smell', 'Tab');
  await type('Stall', 'Enter');
  await expectChecked('1 problem');
  await problems.getByRole('button', { name: /^Stall: / }).click();
  await expect(form.getByRole('heading')).toHaveText('room Stall');
  await press(form, 'Add choice');
  await type('Buy a pie');
  await press(group('Choice 1'), 'Price');
  await type('0');
  await press(group('Choice 1'), 'Give items');
  await type('Pie', 'Enter');
  await press(form, 'Add choice');
  await type('Go in at the back', 'Tab');
  await type('gua', 'Enter');
  await press(form, 'Picture: the usual');
  await type('shop', 'Tab', 'Enter');
  await press(form, 'Own picture');
  const buffer = await player.page.screenshot();
  await form
    .locator('[type=file]')
    .setInputFiles({ name: 'pies.png', mimeType: 'image/png', buffer });
  await expect(overview.getByRole('group', { name: 'Pictures' })).toContainText('pies');
  await expect(problems.getByRole('heading')).not.toHaveText(/\d problem/);
  await expectAccessible(player);

  await player.action('Follow the smell').click();
  await player.action('Buy a pie').click();
  await field('Name').fill('Pie Stall');
  await player.press('Enter');
  await expect(trial.getByRole('heading', { name: 'Pie Stall' })).toBeVisible();
  await expect(trial.getByRole('definition').filter({ hasText: 'Pie' })).toBeVisible();
  await player.action('Go in at the back').click();
  await repeat('Attack');
  await player.action('Climb the stairs').click();
  await expect(trial).toContainText('Won: Daylight');

  await field('What the hero finds').fill('*Steam*, {gp} coins and a que');
  const drafts = join(player.dataFolder, 'drafts');
  const stored = () =>
    readFileSync(
      join(
        drafts,
        readdirSync(drafts).find((name) => name.endsWith('.json')),
      ),
      'utf8',
    );
  await expect.poll(stored).toContain('coins and a que');
  await player.kill();
  await player.launch();
  const again = workshopOf(player);
  await again.press(again.overview, 'Pie Stall');
  await expect(again.field('What the hero finds')).toHaveValue('*Steam*, {gp} coins and a que');
  await player.press('ControlOrMeta+z');
  await expect(again.field('What the hero finds')).toHaveValue('An empty room.');
  expect(readdirSync(join(player.dataFolder, 'saves'))).toEqual([]);

  await player.press('ControlOrMeta+Shift+z');
  const shared = await player.willSaveAs('pies.yaml');
  await player.button('Share').click();
  await expect(player.notices).toContainText('"The Pie Shop" is written');
  const friend = new Player();
  try {
    await friend.launch();
    await friend.drop(shared);
    await expect(friend.dialog).toContainText('The Pie Shop');
    await friend.dialog.getByRole('button', { name: /^Start/ }).click();
    await friend.action('Follow the smell').click();
    await expect(friend.story).toContainText('Steam, 0 coins and a que');
    await expect(friend.story.getByRole('emphasis')).toHaveText('Steam');
    await expect(friend.page.getByRole('main').locator('canvas').first()).toHaveAttribute('height');
    await friend.restart();
    await expect(friend.page.getByRole('main').locator('canvas').first()).toHaveAttribute('height');
    expect(readdirSync(join(friend.dataFolder, 'saves', 'pictures'))).toHaveLength(1);
  } finally {
    await friend.leave();
  }
});

test('a world and a raid are built in the forms, judged and won', async ({ player }) => {
  const { form, overview, trial, verdict, press, group, field, type, expectChecked, repeat } =
    await begin(player, 'New world');
  // By keyboard alone: from the start to the stile, and from there to the free square below it.
  await overview.getByRole('button', { name: 'Crossroads', exact: true }).focus();
  await player.press('ArrowRight');
  await overview.getByRole('button', { name: 'New room south of Stile' }).press('Enter');
  await type('Inn', 'Tab', 'g');
  await press(form, 'Lock');
  await field('Found in').fill('Stile');
  await player.press('Enter');
  await press(overview, 'Wall between Barn and Inn');
  await press(overview, 'Words');
  await field('sword').fill('mop');
  await expectChecked('No problems');
  await expectAccessible(player);
  await player.action('East').click();
  await repeat(/^Fight/);
  await expect(trial).toContainText(/Your mop is now Stubborn.*You have the brass key/);
  await player.action('South').click();
  await expect(trial).toContainText('Won: ');

  await player.button('Drafts').click();
  await player.button('New raid').click();
  await field('Health').fill('40');
  await press(overview, 'New member');
  await type('Wick');
  await press(overview, 'What the bosses do');
  await field('To whom', group('Line 1')).fill('Wick');
  await player.press('Enter');
  await expect(overview).toContainText('Ogre attacks Wick.');
  await player.button('Is it fair?').click();
  await expect(verdict).toContainText('It can be won. Par is 1 turn.');
  await expect(form.getByRole('heading')).toHaveText('What the bosses do');
  await player.action('Begin the battle').click();
  await player.press('a', '1', 'a', '1', 'a', '1', 'a', '1');
  await expect(trial).toContainText('Won: ');
  // It would start a saved game.
  await expect(player.button('Start over')).toBeHidden();
});

test("an author's own file is edited as text, watched, and changed only where it was edited", async ({
  player,
}) => {
  const original = `# Mine.\n${TEMPLATES.dungeon}`.replaceAll('\n', '\r\n');
  const path = player.writeFile('hill.yaml', original);
  await player.launch();
  await player.app.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
  }, path);
  await player.chooseFromMenu('workshop');
  await player.button('Open a file…').click();
  const { overview, problems, verdict, expectChecked } = workshopOf(player);
  await expectChecked('No problems');
  writeFileSync(path, original.replace('goto: Guardroom', 'goto: Cellar'));
  await expectChecked('1 problem');

  await player.button('Text').click();
  await problems.getByRole('button', { name: /^Line 27: There is no room "Cellar"/ }).click();
  await expectAccessible(player);
  await player.page.keyboard.type('goto: Gu');
  await player.page.getByRole('option', { name: /Guardroom/ }).click();
  await expectChecked('No problems');
  await player.button('Save to hill.yaml').click();
  await expect.poll(() => readFileSync(path, 'utf8')).toBe(original);

  await player.button('Forms').click();
  await player.button('Is it fair?').click();
  await expect(verdict).toContainText(/careful bot wins .* of 500 games/);
  await expect(overview.getByRole('button', { name: 'Gate', exact: true })).toContainText(
    '100% came',
  );
});

/** A PNG of one bit a pixel, whose rows are all alike. */
function pngOf(width, height, row) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const rows = Buffer.concat(Array(height).fill(Buffer.concat([Buffer.of(0), row])));
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.of()),
  ];
  const buffer = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
  return { name: 'lines.png', mimeType: 'image/png', buffer };
}

test('a picture stays with its room, though the author hurries on to move that room', async ({
  player,
}) => {
  const { form, overview, press } = await begin(player, 'New dungeon');
  await overview.getByRole('button', { name: /^Guardroom/ }).click();
  await press(form, 'Own picture');
  await form.locator('[type=file]').setInputFiles(pngOf(8000, 8000, Buffer.alloc(1000)));
  await press(form, 'Make it the start');
  await expect(overview.getByRole('group', { name: 'Pictures' })).toContainText('lines');
  await player.button('Text').click();
  await expect(player.page.getByRole('textbox', { name: 'Text' })).toContainText(
    /id: Guardroom.*image: lines.*id: Gate/,
  );
});

test('nothing that an author types, pastes or drops is lost or changed on its way in', async ({
  player,
}) => {
  const { form, overview, press, field, type, expectChecked } = await begin(player, 'New dungeon');
  const retype = async (name, text, ...keys) => {
    await field(name).first().selectText();
    await player.page.keyboard.type(text);
    await player.press(...keys);
  };
  await retype('Name', 'Guardroom', 'Tab');
  await expect(form).toContainText('It is still called "Gate"');
  await expect(field('Name')).toHaveValue('Guardroom');
  await player.press('ControlOrMeta+z');
  await expect(field('Name')).toHaveValue('Gate');

  await field('What the hero finds').selectText();
  await type('x'.repeat(25_000));
  await expect(form).toContainText('at most 20,000 characters, and has 25,000');
  await player.press('ControlOrMeta+z');

  await press(form, 'Own picture');
  const chooser = form.locator('[type=file]');
  await chooser.setInputFiles(pngOf(16_000, 16_000, Buffer.alloc(2000)));
  await expect(form.getByRole('alert').last()).toContainText(
    '16,000 by 16,000 pixels, over the limit',
  );
  const hairlines = Buffer.from('7fffffffff'.repeat(100), 'hex');
  await chooser.setInputFiles(pngOf(4000, 40, hairlines));
  await press(overview.getByRole('group', { name: 'Pictures' }), 'lines');
  const linesLeft = () =>
    form.locator('canvas').evaluate((shown: HTMLCanvasElement) => {
      const context = new OffscreenCanvas(shown.width, 1).getContext('2d');
      context.drawImage(shown, 0, 0);
      const reds = context
        .getImageData(0, 0, shown.width, 1)
        .data.filter((_value, at) => at % 4 === 0);
      return reds.filter((red, at) => red < 240 && (reds[at - 1] ?? 255) >= 240).length;
    });
  await expect.poll(linesLeft).toBe(100);

  await player.button('Text').click();
  await player.page.getByRole('textbox', { name: 'Text' }).waitFor();
  await player.drop(player.writeFile('mine.yaml', TEMPLATES.world));
  await expect(player.dialog).toContainText('My World');
  await player.press('Escape');
  await player.button('Forms').click();
  await expectChecked('No problems');

  await press(overview, 'Goblin');
  await retype('Experience', '1,000', 'Tab');
  await expect(field('Experience')).toHaveValue('1000');
  // The name is never finished: closing the window does that.
  await retype('Name', 'Hobgoblin');
  await player.restart();
  await expect(
    workshopOf(player).overview.getByRole('button', { name: 'Hobgoblin' }),
  ).toBeVisible();
  await workshopOf(player).expectChecked('No problems');

  await player.button('Drafts').click();
  await player.button('Delete').click();
  await player.page.getByText('Deleted drafts (1)').click();
  await player.button('Remove for good').click();
  await player.button('Erase it').click();
  await expect.poll(() => readdirSync(join(player.dataFolder, 'drafts'))).toEqual([]);
});
