import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../scripts/setup/run.mjs';
import { test } from '../testing/test';
import { TOURS } from '../testing/tour';

const SIZES = [
  [800, 600],
  [1920, 1080],
  [1280, 800],
];
const IN_README = ['hall', 'descent-boss', 'quest-road', 'raid', 'study'];

const pathOf = (theme, size, screen) =>
  join(projectRoot, 'screenshots', theme, size, `${screen}.png`);

const PICTURES = join(projectRoot, 'docs', 'pictures');

for (const theme of ['dark', 'light', 'contrast']) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`${name}, ${theme}`, async ({ player }) => {
      for await (const screen of tour(player, theme)) {
        await player.page
          .getByText('Playing it out…', { exact: true })
          .waitFor({ state: 'hidden' });
        for (const [width, height] of SIZES) {
          await player.resize(width, height);
          await player.screenshot(pathOf(theme, `${width}x${height}`, screen));
        }
        if (theme === 'dark' && IN_README.includes(screen))
          copyFileSync(pathOf(theme, '1280x800', screen), join(PICTURES, `${screen}.png`));
      }
    });
  }
}
