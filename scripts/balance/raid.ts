import { percent } from '../../core/game/words';
import { DIFFICULTIES } from '../../core/modes/raid/classic/position';
import { challengeOf } from '../../core/modes/raid/content/challenge';
import type { Proved } from '../../core/modes/raid/generator/devise';
import { generateRaid } from '../../core/modes/raid/generator/generate';
import { faultsOf, plainResults } from '../../core/modes/raid/testing/audit';
import { timed } from '../timed';
import { audited, printRows, shareOf, spreadOf, type Report } from './report';

const RANDOM_GAMES = 100;

function measured(seeds: readonly string[], generate: (seed: string) => Proved): object {
  const rows = seeds.map((seed) => {
    const { result: proved, ms } = timed(() => generate(seed));
    return { ms, proved, ...plainResults(proved, RANDOM_GAMES) };
  });
  return {
    ...audited(
      seeds,
      (seed) => rows[seeds.indexOf(seed)]?.proved,
      (proved) => (proved ? faultsOf(proved) : []),
    ),
    distinct: new Set(rows.map(({ proved }) => challengeOf(proved.scenario))).size,
    'random wins': shareOf(rows, (row) => row.randomWins),
    'on one seed': percent(Math.max(...rows.map((row) => row.randomWins))),
    'in role': shareOf(rows, (row) => row.randomInRoleWins),
    'obvious par': shareOf(rows, (row) => row.obviousPar),
    'obvious wins': shareOf(rows, (row) => row.obviousWins),
    'rote par': shareOf(rows, (row) => row.rotePar),
    ...spreadOf(rows.map(({ ms }) => ms)),
  };
}

function raids(seeds: readonly string[]): void {
  printRows(DIFFICULTIES, (level) => measured(seeds, (seed) => generateRaid(seed, level)));
}

export const report: Report = {
  raids: { seeds: 1000, print: raids },
};
