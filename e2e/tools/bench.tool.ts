import { expect, test } from '@playwright/test';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { seek } from '../../core/game/history';
import { openSave, toSave } from '../../core/game/saves/restore';
import { tiles } from '../../core/modes/2048/mode';
import { gameIn, WAY_OUT } from '../../core/modes/dungeon/testing/campaigns';
import { modes } from '../../core/modes/registry';
import { troll } from '../../core/modes/troll/mode';
import { coachOf } from '../../core/testing/coaches';
import { after, legalMoves, start, wander } from '../../core/testing/play';
import { releasedSaves } from '../../core/testing/saved-games';
import { allowInspector, DIST, packageToFolder } from '../../scripts/packaging/package';
import { chord } from '../testing/chord';
import { keysFor } from '../testing/keys';
import { Player } from '../testing/player';
import { arrowsFor } from '../testing/tiles';
import { median, percentile } from './figures';
import * as probe from './probes';

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const FRAME_MS = 1000 / 60;
const KEY = {
  leave: { key: 'Escape' },
  undo: chord('z'),
  library: chord('l'),
  door: (place) => ({ key: String(place + 1) }),
};

let executablePath, emptyPath;
test.beforeAll(async () => {
  executablePath = packageToFolder(join(DIST, 'bench'));
  // Packaged like the app, so that both start the same way, with the same switches.
  const emptyApp = `-c.directories.app=${join(import.meta.dirname, 'empty-window')}`;
  emptyPath = packageToFolder(join(DIST, 'bench-empty'), emptyApp, '-c.files=main.js');
  await Promise.all([executablePath, emptyPath].map(allowInspector));
});

const players = [];
test.afterEach(() => Promise.all(players.splice(0).map((player) => player.leave())));

function newPlayer(changes = { executablePath }) {
  players.push(Object.assign(new Player(), changes));
  return players.at(-1);
}
const emptyWindow = () => newPlayer({ executablePath: emptyPath });

async function repeated(times, measure) {
  const samples = [];
  for (let time = 0; time < times; time++) samples.push(await measure(time));
  return samples;
}

const ratio = (limit?) => ({ of: (one, base) => one / base, unit: '×', limit });
const excess = (limit, unit, scale = 1) => ({
  of: (one, base) => (one - base) / scale,
  unit,
  limit,
});

/** Measures both sides in turn, round after round, and prints each figure's median and range. */
async function compare(sides: Player[], rows, measure, rounds = ROUNDS) {
  const results = await repeated(rounds, () =>
    repeated(2, async (side) => {
      const figures = await measure(sides[side], side);
      await sides[side].quit();
      return figures;
    }),
  );
  Object.entries(rows).forEach(([name, { of, unit, limit }], row) => {
    const [one, base] = [0, 1].map((side) =>
      median(results.map((round) => round[side][row])).toFixed(1),
    );
    const figures = results.map(([own, other]) => of(own[row], other[row]));
    const [middle, low, high] = [median(figures), Math.min(...figures), Math.max(...figures)].map(
      (figure) => figure.toFixed(2),
    );
    const verdict = median(figures) <= limit ? 'met' : 'MISSED';
    const target = limit ? `; target ${limit}${unit}, ${verdict}` : '';
    console.log(`${name}: ${one} against ${base}; ${middle}${unit} (${low} to ${high})${target}`);
  });
}

/** A first start fills the caches that every later start has. */
async function warmUp(sides: Player[]) {
  for (const player of [...sides, ...sides]) {
    await player.launch();
    await player.quit();
  }
  return sides;
}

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

test('launch', async () => {
  const sides = await warmUp([newPlayer(), emptyWindow()]);
  await compare(
    sides,
    { 'Launch to the hall, ms': ratio(1.3) },
    async (player) => [await probe.launchMs(player)],
    7 * ROUNDS,
  );
});

const fixtures = await Promise.all(releasedSaves().map(({ text }) => openSave(text, modes)));

// Nothing is drawn until the game has opened, so the first frame is the game's.
for (const id of ['2048-midgame', 'quest-midgame']) {
  test(`launch into ${id}`, async () => {
    const sides = [newPlayer(), emptyWindow()];
    await sides[0].launchIn(fixtures.find((each) => each.id === id));
    await sides[0].quit();
    await compare(
      await warmUp(sides),
      { [`Launch into ${id}, ms`]: ratio(1.5) },
      async (player) => [await probe.launchMs(player)],
      4 * ROUNDS,
    );
  });
}

/** The best move that has a key. Where the coach has nothing to say, the choices are taken in turn. */
function keyedMove(game) {
  const { choices } = coachOf(game).advise(game.position, game.setup, 'autoplay');
  const legal = legalMoves(game);
  const wanted = [...choices.map(({ move }) => move), legal[game.cursor % legal.length], ...legal];
  return wanted.find((move) => legal.includes(move) && keysFor(game, move));
}

/** Plays a game from its start, again if it ends, and times the key that makes each move. */
async function movesMs(player: Player, opening, count: number) {
  const samples = [];
  let game = opening;
  player.storeSettings({ timedPrompts: 'unlimited' });
  await player.launchIn(opening);
  while (samples.length < count) {
    const move = keyedMove(game);
    if (move) {
      const keys = keysFor(game, move);
      await player.seeHand();
      await player.press(...keys.slice(0, -1));
      samples.push(await probe.keyToLayoutMs(player, { key: keys.at(-1), code: keys.at(-1) }));
      game = after(game, [move]);
    } else {
      await repeated(game.cursor, () => player.press('ControlOrMeta+z'));
      game = opening;
    }
  }
  await player.quit();
  return samples;
}

test('a move in each game', async () => {
  for (const won of fixtures.filter(({ id }) => /-(won|ended)$/.test(id))) {
    const samples = await movesMs(newPlayer(), seek(won, 0), 20 * ROUNDS);
    console.log(`A move in ${won.id}: ${median(samples).toFixed(1)} ms`);
  }
});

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
    await compare(await warmUp([newPlayer(), emptyWindow()]), rows, async (player) => {
      await player.launchIn(seek(game, 0));
      const latencies = await probe.keyToFrameMs(player, arrowsFor(game.moves), pace);
      return [percentile(latencies, 0.99), median(latencies)];
    });
  });
}

test('play', async () => {
  const rows = {
    'Memory in play, MB': ratio(1.25),
    'CPU when idle, %': excess(1, ' points more'),
    'CPU when hidden, %': excess(1, ' points more'),
  };
  await compare(await warmUp([newPlayer(), emptyWindow()]), rows, async (player) => {
    await player.launchIn(seek(game, 0));
    await probe.pressInTurn(player, arrowsFor(game.moves), PACES.easy);
    return [
      await probe.memoryMb(player),
      await probe.idleCpu(player),
      await probe.hiddenCpu(player),
    ];
  });
});

test('a long game', async () => {
  const games = [30_000, 100].map(longGame);
  const texts = games.map((game) => JSON.stringify(toSave(game)));
  console.log(
    `Save at move 30,000: ${(Buffer.byteLength(texts[0]) / 1000).toFixed(1)} KB; target 64 KB`,
  );
  const rows = Object.fromEntries(
    ['Resume', 'Move', 'Undo', 'Save'].map((what) => [`${what} at move 30,000, ms`, ratio(1.5)]),
  );
  await compare([newPlayer(), newPlayer()], rows, async (player, side) => {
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
    const player = newPlayer();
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

test('writes in a 500-room dungeon', async () => {
  const moves = 20;
  const rooms = Array.from({ length: 500 }, (_, n) => ({
    id: `room-${n}`,
    text: 'The passage goes on. '.repeat(70),
    choices: [n < 499 ? { label: 'Onward', goto: `room-${n + 1}` } : WAY_OUT],
  }));
  const player = newPlayer();
  await player.launchIn(wander(gameIn(rooms), 1));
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
  const sides = [2000, 10].map((count) => {
    const player = newPlayer();
    for (let n = 0; n < count; n++) player.store({ ...kinds[n % kinds.length], id: `game-${n}` });
    return player;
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

test('a long story', async () => {
  // A practice fight never ends, and tells three lines a blow.
  const games = [3333, 2].map((blows) =>
    after(start(troll, { options: { rules: 'practice' } }), 'y'.repeat(blows)),
  );
  await compare(
    [newPlayer(), newPlayer()],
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
    [newPlayer(), newPlayer()],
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
