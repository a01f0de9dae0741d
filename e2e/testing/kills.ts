import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { seek } from '../../core/game/history';
import { seedRandom, takeDice } from '../../core/game/random';
import { restore, verifyByReplay } from '../../core/game/saves/restore';
import { tiles } from '../../core/modes/2048/mode';
import { start, wander } from '../../core/testing/play';
import { Store } from '../../main/storage/store';
import { projectRoot } from '../../scripts/setup/run.mjs';
import type { Player } from './player';
import { expect } from './test';
import { arrowsFor, expectBoard } from './tiles';

const KILLS_PER_FOLDER = 25;

/** Bundled once, because compiling it anew for each kill would take most of the time. */
async function bundleWriter(outDir: string) {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(projectRoot, 'main/storage/testing/writing-process.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'writer.mjs' } },
    },
  });
  return join(outDir, 'writer.mjs');
}

async function playUntilKilled(writer: string, folder: string, id: string, moves: number) {
  const child = spawn(process.execPath, [writer, folder, id], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const run = { playedAt: new Map(), acknowledged: 0, killedAt: 0 };
  for await (const line of createInterface(child.stdout)) {
    const [what, cursor, time] = line.split(' ');
    if (what === 'saved') run.acknowledged = Math.max(run.acknowledged, Number(cursor));
    else run.playedAt.set(Number(cursor), Number(time));
    if (run.killedAt || !run.acknowledged || run.playedAt.size < moves) continue;
    child.kill('SIGKILL');
    run.killedAt = Date.now();
  }
  expect(await exited).toEqual([null, 'SIGKILL']);
  return run;
}

/** Kills a process that writes through the store. Gives how far behind each kill left it, in ms. */
export async function killWriter(player: Player, kills: number) {
  const writer = await bundleWriter(join(player.home, 'writer'));
  const dice = takeDice(seedRandom('kills'));
  const lags = [];
  for (let kill = 0; kill < kills; kill++) {
    const folder = join(player.home, `data-${Math.floor(kill / KILLS_PER_FOLDER)}`);
    const id = `game-${kill}`;
    const run = await playUntilKilled(writer, folder, id, dice.between(1, 60));

    const complaints = [];
    const store = new Store(folder, (event) => complaints.push(event));
    expect(store.listGames()).toHaveLength((kill % KILLS_PER_FOLDER) + 1);
    const game = restore(store.games.load(id), [tiles]);
    verifyByReplay(game);
    expect(game.cursor).toBeGreaterThanOrEqual(run.acknowledged);
    expect(complaints).toEqual([]);
    await store.games.flush();
    lags.push(Math.max(0, run.killedAt - (run.playedAt.get(game.cursor + 1) ?? Infinity)));
  }
  return lags;
}

/** Kills the real app, with all its processes, in play. Gives how far behind each kill left it. */
export async function killApp(player: Player, kills: number) {
  const dice = takeDice(seedRandom('kills'));
  const planned = wander(start(tiles, { options: { size: 6 } }), 20 * kills);
  const onDisk = () => player.readData('saves/game.json').cursor;
  const lags = [];
  await player.launchIn(seek(planned, 0));
  for (let kill = 0; kill < kills; kill++) {
    const from = onDisk();
    const pressedAt = [];
    for (const key of arrowsFor(planned.moves.slice(from, from + dice.between(2, 20)))) {
      pressedAt.push(Date.now());
      await player.press(key);
      if (pressedAt.length === 1) await expect.poll(onDisk).toBeGreaterThan(from);
    }
    const acknowledged = onDisk();
    const killedAt = Date.now();
    await player.kill();

    await player.launch();
    expect(onDisk()).toBeGreaterThanOrEqual(acknowledged);
    await expectBoard(player, seek(planned, onDisk()));
    await expect(player.notices).toBeEmpty();
    lags.push(killedAt - (pressedAt[onDisk() - from] ?? killedAt));
  }
  return lags;
}
