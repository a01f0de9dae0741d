import { sumBy } from 'es-toolkit';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { toSave } from '../../core/game/saves/restore';
import { findMode } from '../../core/modes/registry';
import { start, wander } from '../../core/testing/play';
import { PictureFolder } from '../../main/storage/games/picture-folder';
import { illustratedGame, photo } from '../../main/storage/testing/pieces';
import { Player } from '../testing/player';
import { expect, test } from '../testing/test';

const CLASSICS = ['troll', 'dungeon', 'raid', 'adventure', '2048'].map((mode) => [mode, {}]);
const GENERATED = [
  ['troll', { rules: 'gauntlet' }],
  ['dungeon', { descent: 1 }],
  ['raid', { scenario: 'generated' }],
  ['adventure', { expedition: 'medium' }],
  ['2048', { lock: 2 }],
  ['quest', {}],
];
const ILLUSTRATED_SHARE = 1 / 60;

/** Each generated game gets content that no other has, as it would from a seed of its own. */
function fillLibrary(player: Player, count: number) {
  const pictures = new PictureFolder(join(player.dataFolder, 'saves'));
  const photos = Array.from({ length: 7 }, (_photo, at) => photo(String(at), 100_000));
  const illustrated = JSON.parse(
    pictures.without(JSON.stringify(toSave(illustratedGame('a', photos)))),
  );
  const saves = [...CLASSICS, ...GENERATED].map(([mode, options]) =>
    toSave(wander(start(findMode(mode), { options }), 60)),
  );
  for (let number = 0; number < count; number++) {
    const kind = number % saves.length;
    const save = number < count * ILLUSTRATED_SHARE ? illustrated : saves[kind];
    const isGenerated = save !== illustrated && kind >= CLASSICS.length;
    const id = `game-${number}`;
    const content = isGenerated ? { ...save.content, title: id } : save.content;
    player.writeData(`saves/${id}.json`, JSON.stringify({ ...save, id, seed: id, content }));
  }
}

/** Read from outside the app, so that a busy main process cannot hide its peak. Linux only. */
async function measured(player: Player, work: () => Promise<void>, doneWords: string) {
  await delay(15_000);
  const pids = await player.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  const residentKb = (pid) =>
    Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  const memoryMb = () => sumBy(pids, (pid) => residentKb(pid)) / 1024;
  const idle = memoryMb();
  let peak = idle;
  const sampling = setInterval(() => (peak = Math.max(peak, memoryMb())), 50);
  const startedAt = Date.now();
  await work();
  await expect(player.notices).toContainText(doneWords, { timeout: 0 });
  const seconds = (Date.now() - startedAt) / 1000;
  await delay(3000);
  clearInterval(sampling);
  return `${seconds.toFixed(1)} s, ${Math.round(peak - idle)} MB above ${Math.round(idle)} MB idle`;
}

for (const count of [3000, 30_000]) {
  test(`a backup of ${count} games`, async ({ player }) => {
    fillLibrary(player, count);
    // The first launch reads every save to list it. It is the next that a player has every day.
    await player.launch();
    await player.restart();
    const path = await player.willSaveAs('all.emberhall-backup');
    const writing = await measured(player, () => player.chooseFromMenu('backUp'), 'Everything is');
    await player.quit();

    const other = new Player();
    try {
      await other.launch();
      const merging = await measured(other, () => other.openFromMenu(path), 'games were added');
      await expect(other.notices).toContainText(`${count.toLocaleString('en')} games were added`);
      const size = (statSync(path).size / 1e6).toFixed(1);
      console.log(`${count} games, ${size} MB. Backing up: ${writing}. Merging: ${merging}.`);
    } finally {
      await other.leave();
    }
  });
}
