import { expect, test } from '@playwright/test';
import { setTimeout as delay } from 'node:timers/promises';
import { seek } from '../../core/game/history';
import { toSave, toSummary } from '../../core/game/saves/restore';
import { tiles } from '../../core/modes/2048/mode';
import { gameIn, WAY_OUT } from '../../core/modes/dungeon/testing/campaigns';
import { modes } from '../../core/modes/registry';
import { troll } from '../../core/modes/troll/mode';
import { foldScores } from '../../core/records/fold';
import { NO_SCORES } from '../../core/records/scores';
import { after, legalMoves, start, wander } from '../../core/testing/play';
import { chord } from '../testing/chord';
import { arrowsFor } from '../testing/tiles';
import { median, percentile } from './figures';
import * as probe from './probes';
import { compare, excess, ratio, repeated, ROUNDS, warmUp } from './rounds';
import { leaveAll, playersOf } from './sides';

test.afterEach(leaveAll);

const FRAME_MS = 1000 / 60;
const KEY = {
  leave: { key: 'Escape' },
  undo: chord('z'),
  library: chord('l'),
  puzzles: chord('p'),
  door: (place) => ({ key: String(place + 1) }),
};

/** Sliding round and round keeps a large board open for a very long time. */
function longGame(moves) {
  let game = start(tiles, { options: { size: 6 } });
  while (game.cursor < moves) {
    const legal = legalMoves(game);
    const wanted = 'ldru'[game.cursor % 4];
    game = after(game, legal.includes(wanted) ? wanted : legal[0]);
  }
  return game;
}

const game = wander(start(tiles, { options: { size: 5 } }), 200);
/** Keys a second. Tiles move at the first pace and jump at the second. */
const PACES = { easy: 5, hurried: 10 };

// Apart from play, because recording a trace takes memory and a process of its own.
for (const pace of Object.values(PACES)) {
  test(`keys, ${pace} a second`, async () => {
    const rows = {
      'Key to frame, 99th percentile, ms': excess(undefined, ' frames more', FRAME_MS),
      'Key to frame, median, ms': excess(undefined, ' frames more', FRAME_MS),
    };
    await compare(await warmUp(await playersOf('checkout', 'empty')), rows, async (player) => {
      await player.launchIn(seek(game, 0));
      const latencies = await probe.keyToFrameMs(player, arrowsFor(game.moves), pace);
      return [percentile(latencies, 0.99), median(latencies)];
    });
  });
}

test('a long game', async () => {
  const games = [30_000, 100].map(longGame);
  const texts = games.map((game) => JSON.stringify(toSave(game)));
  console.log(
    `Save at move 30,000: ${(Buffer.byteLength(texts[0]) / 1000).toFixed(1)} KB; target 64 KB`,
  );
  const rows = Object.fromEntries(
    ['Resume', 'Move', 'Undo', 'Save'].map((what) => [`${what} at move 30,000, ms`, ratio(1.5)]),
  );
  await compare(await playersOf('checkout', 'checkout'), rows, async (player, side) => {
    await player.launchIn(games[side]);
    const [code] = arrowsFor(legalMoves(games[side])[0]);
    const samples = await repeated(15, async () => {
      await probe.keyToLayoutMs(player, KEY.leave);
      const resume = await probe.keyToLayoutMs(
        player,
        KEY.door(modes.indexOf(tiles)),
        '[role=grid]',
      );
      const move = await probe.keyToLayoutMs(player, { key: code, code });
      return [
        resume,
        move,
        await probe.keyToLayoutMs(player, KEY.undo),
        await probe.saveMs(player, texts[side]),
      ];
    });
    return samples[0].map((_, column) => median(samples.map((sample) => sample[column])));
  });
});

test('writes in autoplay', async () => {
  const seconds = 10;
  for (const moves of [100, 30_000]) {
    const [player] = await playersOf('checkout');
    player.storeSettings({ knowsAssisted: true });
    await player.launchIn(longGame(moves));
    await player.chooseFromMenu('coach');
    await player.button('Fastest').click();
    const cursor = () => player.readData('saves/game.json').cursor;
    await expect.poll(cursor).toBeGreaterThan(moves);
    const from = cursor();
    const written = await probe.writtenDuring(player, () => delay(1000 * seconds));
    const [bytes, blocks] = written.map((kb) => (kb / seconds).toFixed(0));
    console.log(
      `Fastest autoplay from move ${moves}, at ${(cursor() - from) / seconds} moves a second: ` +
        `${bytes} KB a second (${blocks} in whole blocks); target 100 KB`,
    );
    await player.quit();
  }
});

/** A game one step along a single passage of this many rooms. */
function corridor(length) {
  const rooms = Array.from({ length }, (_, n) => ({
    id: `room-${n}`,
    text: 'The passage goes on. '.repeat(70),
    choices: [n < length - 1 ? { label: 'Onward', goto: `room-${n + 1}` } : WAY_OUT],
  }));
  return wander(gameIn(rooms), 1);
}

test('a large dungeon', async () => {
  const rows = { 'Move among 500 rooms, ms': ratio(1.5) };
  await compare(await playersOf('checkout', 'checkout'), rows, async (player, side) => {
    await player.launchIn(corridor([500, 50][side]));
    return [median(await repeated(25, () => probe.keyToLayoutMs(player, { key: '1' })))];
  });
});

test('writes in a 500-room dungeon', async () => {
  const moves = 20;
  const [player] = await playersOf('checkout');
  await player.launchIn(corridor(500));
  const [bytes] = await probe.writtenDuring(player, () =>
    repeated(moves, async (move) => {
      await player.action(/Onward/).click();
      await expect.poll(() => player.readData('saves/game.json').cursor).toBe(move + 2);
    }),
  );
  const size = probe.saveSizeKb(player);
  console.log(
    `A move in a 500-room dungeon: ${(bytes / moves).toFixed(0)} KB, ` +
      `${(bytes / moves / size).toFixed(2)}× its save; target 1×`,
  );
});

test('a large library', async () => {
  const kinds = modes.map((mode) => wander(start(mode), 30));
  const sides = await playersOf('checkout', 'checkout');
  [2000, 10].forEach((count, side) => {
    for (let n = 0; n < count; n++)
      sides[side].store({ ...kinds[n % kinds.length], id: `game-${n}` });
  });
  const rows = {
    'Launch with 2,000 games, ms': ratio(1.3),
    'Library with 2,000 games, ms': ratio(2),
  };
  await compare(
    await warmUp(sides),
    rows,
    async (player) => {
      const drawn = await probe.launchMs(player);
      await player.launch();
      return [drawn, await probe.keyToLayoutMs(player, KEY.library, '[role=row]')];
    },
    3 * ROUNDS,
  );
});

test('many puzzles', async () => {
  const puzzle = start(tiles, { options: { puzzle: 800 } });
  const tried = toSummary(wander(puzzle, 1));
  const [key] = arrowsFor(legalMoves(puzzle)[0]);
  const rows = Object.fromEntries(
    ['A move', 'Opening the puzzles'].map((what) => [
      `${what} after 2,000 puzzles, ms`,
      ratio(1.5),
    ]),
  );
  await compare(await playersOf('checkout', 'checkout'), rows, async (player, side) => {
    const tries = Array.from({ length: [2000, 200][side] }, (_, n) => ({
      ...tried,
      id: `try-${n}`,
    }));
    player.writeData('scores.json', JSON.stringify(foldScores(NO_SCORES, tries)));
    await player.launchIn(puzzle);
    const moves = await repeated(15, async () => {
      const move = await probe.keyToLayoutMs(player, { key, code: key });
      await probe.keyToLayoutMs(player, KEY.undo);
      return move;
    });
    const openings = await repeated(15, async () => {
      await player.chooseFromMenu('hall');
      await player.door('Puzzles').waitFor();
      return probe.keyToLayoutMs(player, KEY.puzzles, 'main[aria-label=Puzzles]');
    });
    return [median(moves), median(openings)];
  });
});

test('a long story', async () => {
  // A practice fight never ends, and tells three lines a blow.
  const games = [3333, 2].map((blows) =>
    after(start(troll, { options: { rules: 'practice' } }), 'y'.repeat(blows)),
  );
  await compare(
    await playersOf('checkout', 'checkout'),
    { 'Move after 10,000 lines, ms': ratio(1.5) },
    async (player, side) => {
      await player.launchIn(games[side]);
      const moves = await repeated(25, async () => {
        const move = await probe.keyToLayoutMs(player, { key: 'a' });
        await probe.keyToLayoutMs(player, KEY.undo);
        return move;
      });
      return [median(moves)];
    },
  );
});

test('changes of game', async () => {
  await compare(
    await playersOf('checkout', 'checkout'),
    { 'Memory after 200 changes of game, MB': ratio(1.1) },
    async (player, side) => {
      // A door opens a game only while one is waiting, and any first move may end a classic troll's.
      const begun = modes.map((mode) =>
        start(mode, { id: mode.id, options: mode === troll ? { rules: 'practice' } : {} }),
      );
      player.store(...begun.map((each) => after(each, [legalMoves(each)[0]])));
      await player.launch();
      await repeated([200, 10][side], async (change) => {
        await probe.keyToLayoutMs(player, KEY.door(change % modes.length), '[role=log]');
        await probe.keyToLayoutMs(player, KEY.leave);
      });
      return [await probe.memoryMb(player)];
    },
  );
});
