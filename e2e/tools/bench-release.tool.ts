// The checkout beside the last release. Both are given that release's own saves, and make the same moves.
import { test } from '@playwright/test';
import { releasedSaves } from '../../core/testing/saved-games';
import { run } from '../../scripts/setup/run.mjs';
import { chord } from '../testing/chord';
import { median } from './figures';
import * as probe from './probes';
import { compare, excess, ratio, repeated, ROUNDS, warmUp } from './rounds';
import { leaveAll, playersOf, releaseFolder, type Side } from './sides';

test.afterEach(leaveAll);

const REDO = { ...chord('z'), shiftKey: true };
const TIMED_MOVES = 40;
const saves = releasedSaves().map(({ text }) => JSON.parse(text));

/** Leaves a game this many moves before where it was saved, and stored as this build stores it. */
async function leaveIn(player: Side, id: string, movesBack: number) {
  if (player.build === 'empty') return;
  player.storeSettings({ timedPrompts: 'unlimited', knowsAssisted: true });
  player.writeData(`saves/${id}.json`, JSON.stringify(saves.find((save) => save.id === id)));
  player.writeData('place.json', JSON.stringify({ version: 1, game: id }));
  await player.launch();
  await repeated(movesBack, () => player.press('ControlOrMeta+z'));
  await player.quit();
}

for (const [place, id, target] of [
  ['the hall', undefined, 1.3],
  ['2048', '2048-midgame', 1.5],
  ['a quest', 'quest-midgame', 1.5],
] as const) {
  test(`launch into ${place}`, async () => {
    const sides = await playersOf('checkout', 'release', 'empty');
    if (id) for (const player of sides) await leaveIn(player, id, 1);
    await compare(
      await warmUp(sides),
      { [`Launch into ${place}, ms`]: ratio(target) },
      async (player) => [await probe.launchMs(player)],
      5 * ROUNDS,
    );
  });
}

// A move is made by Redo, which does all that its own key does and is the same key in every build.
for (const { id, mode, cursor } of saves.filter((save) => /-(won|ended)$/.test(save.id))) {
  test(`a move in ${id}`, async () => {
    const moves = Math.min(cursor, TIMED_MOVES);
    const sides = await playersOf('checkout', 'release');
    for (const player of sides) await leaveIn(player, id, moves);
    const rows = { [`A move in ${id}, ms`]: ratio(mode === '2048' ? 1 : 0.5) };
    await compare(sides, rows, async (player) => {
      await player.launch();
      const passes = await repeated(Math.floor(TIMED_MOVES / moves), async () => {
        const times = await repeated(moves, () => probe.keyToLayoutMs(player, REDO));
        await repeated(moves, () => player.press('ControlOrMeta+z'));
        return times;
      });
      return [median(passes.flat())];
    });
  });
}

test('memory in play', async () => {
  const moves = 200;
  const sides = await playersOf('checkout', 'release', 'empty');
  const rows = {
    'Memory in play, MB': ratio(1.25),
    'CPU when idle, %': excess(1, ' points more'),
    'CPU when hidden, %': excess(1, ' points more'),
  };
  await compare(await warmUp(sides), rows, async (player) => {
    await leaveIn(player, '2048-midgame', moves);
    await player.launch();
    await probe.pressInTurn(player, Array(moves).fill('ControlOrMeta+Shift+z'), 5);
    return [
      await probe.memoryMb(player),
      await probe.idleCpu(player),
      await probe.hiddenCpu(player),
    ];
  });
});

// No save of the release's is that large, so it runs its own copy of this benchmark.
test('the largest raid, in the release', () => {
  const tool = ['scripts/e2e.mjs', '--config', 'e2e/tools', 'bench-raid'];
  run(process.execPath, tool, { cwd: releaseFolder() });
});
