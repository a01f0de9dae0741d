import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tiles } from '../../core/modes/2048/mode';
import { start, wander } from '../../core/testing/play';
import { expect, test } from '../testing/test';
import { expectBoard, playUpTo } from '../testing/tiles';

const [early, saved, unsaved] = [5, 8, 12].map((count) => wander(start(tiles), count));

test('closing on a disk that is really full', async ({ player }) => {
  test.skip(process.getuid?.() !== 0, 'Only root can mount a small disk.');
  const { dataFolder } = player;
  const filler = join(dataFolder, 'filler');
  mkdirSync(dataFolder);
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=30m', 'tmpfs', dataFolder]);
  try {
    await player.launchIn(early);
    await playUpTo(player, early, saved);
    await expect.poll(() => player.readData('saves/game.json').cursor).toBe(saved.cursor);
    expect(() => writeFileSync(filler, Buffer.alloc(40_000_000))).toThrow('ENOSPC');
    await playUpTo(player, saved, unsaved);
    await expect(player.notices.getByRole('alert')).toContainText('the disk is full');

    const backup = await player.willSaveAs('all.emberhall-backup');
    const closed = player.app.waitForEvent('close');
    await player.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await player.button('Export and close…').click();
    await closed;
    expect(player.readData('saves/game.json').cursor).toBe(saved.cursor);
    expect(player.readData('saves/game.json.bak').cursor).toBeGreaterThanOrEqual(early.cursor);

    rmSync(filler);
    await player.launch();
    await expectBoard(player, saved);
    await player.drop(backup);
    await expect(player.notices).toContainText('1 game was brought up to date');
    await player.button('Continue').click();
    await expectBoard(player, unsaved);
  } finally {
    await player.quit();
    execFileSync('umount', ['--lazy', dataFolder]);
  }
});
