import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../scripts/setup/run.mjs';
import { test } from '../testing/test';
import { tour } from '../testing/tour';

const SIZES = [
  [800, 600],
  [1920, 1080],
  [1280, 800],
];
const IN_README = [
  'hall',
  'dungeon-midgame',
  'adventure-midgame',
  'raid-midgame',
  '2048-midgame-coach',
];

const pathOf = (theme, size, screen) =>
  join(projectRoot, 'screenshots', theme, size, `${screen}.png`);

for (const theme of ['dark', 'light', 'contrast']) {
  test(theme, async ({ player }) => {
    for await (const screen of tour(player, theme)) {
      for (const [width, height] of SIZES) {
        await player.resize(width, height);
        await player.screenshot(pathOf(theme, `${width}x${height}`, screen));
      }
    }
    if (theme !== 'dark') return;
    const pictures = join(projectRoot, 'docs', 'pictures');
    mkdirSync(pictures, { recursive: true });
    for (const screen of IN_README)
      copyFileSync(pathOf(theme, '1280x800', screen), join(pictures, `${screen}.png`));
  });
}
