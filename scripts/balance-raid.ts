import { Command } from 'commander';
import { percent } from '../core/game/words';
import { challengeOf } from '../core/modes/raid/challenge';
import { sum, type Proved } from '../core/modes/raid/generator/devise';
import { generateRaid } from '../core/modes/raid/generator/generate';
import { generateSkirmish } from '../core/modes/raid/generator/skirmish';
import { DIFFICULTIES } from '../core/modes/raid/position';
import { anyParty, faultsOf, plainResults } from '../core/modes/raid/testing/audit';

const program = new Command('balance:raid')
  .description('Generates the raids of seeds 0, 1, 2…, checks each par, and has plain players try.')
  .option('--seeds <count>', 'how many seeds at each difficulty; skirmishes get a fifth', '1000')
  .option('--skirmishes', 'only the skirmishes')
  .parse();
const options = program.opts<{ seeds: string; skirmishes?: true }>();
const seeds = Number(options.seeds);
if (!Number.isInteger(seeds) || seeds < 1) program.error('--seeds takes a whole number above 0.');

const RANDOM_GAMES = 100;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function measure(
  name: string,
  count: number,
  generate: (seed: string) => Proved,
): [string, Record<string, string | number>] {
  const rows = Array.from({ length: count }, (_, seed) => {
    const startedAt = processorMs();
    const proved = generate(String(seed));
    const ms = processorMs() - startedAt;
    const faults = faultsOf(proved);
    if (faults.length > 0) console.error(`Seed ${seed}, ${name}: ${faults.join('; ')}`);
    if (faults.length > 0) process.exitCode = 1;
    return { ms, faults, key: challengeOf(proved.scenario), ...plainResults(proved, RANDOM_GAMES) };
  });
  const mean = (read: (row: (typeof rows)[number]) => number): string =>
    percent(sum(rows.map(read)) / count);
  const times = rows.map(({ ms }) => Math.round(ms)).sort((one, other) => one - other);
  const figures = {
    distinct: new Set(rows.map(({ key }) => key)).size,
    proved: mean(({ faults }) => Number(faults.length === 0)),
    'random wins': mean((row) => row.randomWins),
    'on one seed': percent(Math.max(...rows.map((row) => row.randomWins))),
    'in role': mean((row) => row.randomInRoleWins),
    'obvious par': mean((row) => row.obviousPar),
    'obvious wins': mean((row) => row.obviousWins),
    'rote par': mean((row) => row.rotePar),
    'median ms': times[count >> 1] ?? 0,
    'slowest ms': times.at(-1) ?? 0,
  };
  return [name, figures];
}

const raids = (options.skirmishes ? [] : DIFFICULTIES).map((level) =>
  measure(level, seeds, (seed) => generateRaid(seed, level)),
);
const skirmishes = ([1, 2, 3, 4, 5] as const).map((danger) =>
  measure(`skirmish ${danger}`, Math.ceil(seeds / 5), (seed) =>
    generateSkirmish(seed, danger, anyParty(seed)),
  ),
);
console.table(Object.fromEntries([...raids, ...skirmishes]));
