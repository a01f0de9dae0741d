import { countBy } from 'es-toolkit';
import { setUp } from '../../core/game/game';
import { dungeonCoach } from '../../core/modes/dungeon/classic/coach/coach';
import { dungeon } from '../../core/modes/dungeon/mode';
import type { DungeonSetup } from '../../core/modes/dungeon/classic/position';
import { runBot } from '../../core/modes/dungeon/testing/bots';
import { timed } from '../timed';
import { shareOf, spreadOf, winsIn, type Report } from './report';

function bots(seeds: readonly string[]): void {
  for (const temper of ['careful', 'reckless'] as const) {
    const runs = seeds.map((seed) => runBot(temper, seed));
    console.table({
      bot: temper,
      ...winsIn(runs),
      ...countBy(runs, ({ outcome }) => outcome?.title ?? 'unfinished'),
    });
  }
}

/** A fight's first hint solves all of it; later ones only look the answer up. */
function firstHints(seeds: readonly string[]): void {
  const hints = seeds.flatMap((seed) => {
    const setup = setUp(dungeon, seed) as DungeonSetup;
    return runBot('careful', seed)
      .positions.filter(({ phase }, index, all) => phase === 'fighting' && !all[index - 1]?.fight)
      .map((position) => timed(() => dungeonCoach.advise(position, setup, 'hint')));
  });
  console.table({
    fights: hints.length,
    exact: shareOf(hints, ({ result }) => result.certainty === 'exact'),
    ...spreadOf(hints.map(({ ms }) => ms)),
  });
}

export const report: Report = {
  bots: { seeds: 1000, from: 1, print: bots },
  hints: { seeds: 30, from: 1, print: firstHints },
};
