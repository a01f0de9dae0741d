import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { _electron } from '@playwright/test';
import { pieceIn } from '../core/content/page';
import { mustLoad } from '../core/content/source';
import { adventure } from '../core/modes/adventure/mode';
import { raid } from '../core/modes/raid/mode';
import { legalMoves, start } from '../core/testing/play';
import { TEMPLATES } from '../core/workshop/templates/templates';
import { projectRoot } from '../scripts/setup/run.mjs';
import { keysFor } from './testing/keys';
import { Player } from './testing/player';
import { expect, expectAccessible, test } from './testing/test';

const STORY = `emberhall: dungeon
title: Tea </script> for Two
author: A. Writer
items: [{ id: key, name: Key, kind: key }]
endings: [{ id: tea, title: Tea, outcome: won, text: 'It is still warm, {hero}.' }]
dungeons:
  - name: House
    rooms:
      - id: hall
        text: A door says <b>KITCHEN</b>.
        choices:
          - { label: Look under the mat, give: key, once: true }
          - { label: Open the door, if: { has: key }, locked: It wants a key, end: tea }
`;

async function withBrowser(player: Player, use) {
  const app = await _electron.launch({
    args: [
      join(projectRoot, 'e2e/testing/browser'),
      `--user-data-dir=${join(player.home, 'browser')}`,
    ],
  });
  const page = await app.firstWindow();
  const asked = [];
  page.on('request', (request) => /^(file|data):/.test(request.url()) || asked.push(request.url()));
  page.on('pageerror', (error) => player.errors.push(error.message));
  player.page = page;
  try {
    await use(page);
    expect(asked).toEqual([]);
  } finally {
    await app.close();
  }
}

function publish(player: Player, name: string, text: string) {
  const out = join(player.home, `${name}.html`);
  execFileSync(process.execPath, [
    join(projectRoot, 'bin/emberhall.mjs'),
    'publish',
    player.writeFile(`${name}.yaml`, text),
    out,
  ]);
  return pathToFileURL(out).href;
}

test('a published story plays by touch on a phone, resumes, and plays where storage is denied', async ({
  player,
}) => {
  const story = publish(player, 'story', STORY);
  const other = publish(player, 'other', STORY.replace('A. Writer', 'B. Writer'));
  expect(statSync(new URL(story)).size).toBeLessThan(2_500_000);

  await withBrowser(player, async (page) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setDeviceMetricsOverride', {
      width: 390,
      height: 760,
      deviceScaleFactor: 1,
      mobile: true,
    });
    await devTools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    const tap = async (button) => {
      await button.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await button.boundingBox();
      await devTools.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
      });
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await page.goto(story);
    await expect(page).toHaveTitle('Tea </script> for Two');
    await expect(page.getByRole('main')).toContainText('game-icons.net');
    await page.getByRole('textbox', { name: 'Your name' }).fill('Dora');
    await tap(player.button('Begin'));
    await expect(player.story).toHaveText('A door says <b>KITCHEN</b>.');
    await expect(page.getByRole('meter')).toHaveCount(0);
    await expect(player.action(/^Open the door/)).toContainText('It wants a key');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      390,
    );
    await expectAccessible(player, 'a published page');
    await tap(player.action(/^Look under/));
    await expect(player.action(/^Look under/)).toBeHidden();

    await page.goto(other);
    await expect(player.button('Begin')).toBeVisible();
    await page.goto(story);
    await expect(player.action(/^Open the door/)).not.toContainText('It wants a key');
    await tap(player.action(/^Open the door/));
    await expect(player.story).toContainText('It is still warm, Dora.');

    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new Error('Denied');
        },
      }),
    );
    await page.reload();
    await player.button('Begin').click();
    await player.story.waitFor();
    await player.press('1', 'ControlOrMeta+z', '1', '1');
    await expect(player.story).toContainText('It is still warm, Rook.');
  });
});

test('a published world and a published raid play by keyboard', async ({ player }) => {
  await withBrowser(player, async (page) => {
    for (const [kind, mode] of [
      ['world', adventure],
      ['raid', raid],
    ]) {
      const game = start(mode, {
        content: mustLoad(mode.format.load([{ name: kind, text: TEMPLATES[kind] }])),
      });
      await page.goto(publish(player, kind, TEMPLATES[kind]));
      await player.button('Begin').click();
      await player.story.waitFor();
      await player.press(...keysFor(game, legalMoves(game)[0]));
      await expect(player.button('Undo')).toBeEnabled();
    }
  });
});

test('a link that is typed in the workshop is in the published page, and dropping that gives the piece back', async ({
  player,
}) => {
  await player.launch();
  await player.button('Workshop').click();
  await player.button('New dungeon').click();
  const passage = player.page.getByRole('textbox', { name: 'What the hero finds' });
  await passage.fill('A gate. [[Try the hatch->Cellar]]');
  await expect(passage).toHaveValue('A gate.');
  await player.page
    .getByRole('group', { name: 'Map' })
    .getByRole('button', { name: 'Cellar', exact: true })
    .click();
  await player.page.getByRole('textbox', { name: 'Name' }).fill('Coal hole');
  await passage.click();
  await expect(passage).toBeFocused();
  await passage.fill('Coal. [[Climb out->Gate]]');
  const path = await player.willSaveAs('mine.html');
  await player.button('Publish').click();
  await expect(player.notices).toContainText('is published');
  expect(pieceIn(readFileSync(path, 'utf8'))).toContain('Try the hatch');

  await player.drop(path);
  await expect(player.dialog).toContainText('My Dungeon');
});
