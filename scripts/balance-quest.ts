// How often each bot gets home. With --stops, how often each game's coach wins a stop with no boon.
import { parseArgs } from 'node:util';
import { percent } from '../core/game/words';
import { GAME_IDS, GAMES_OF_CHANCE } from '../core/quest/gifts';
import { MOST_DANGER } from '../core/quest/road';
import { canBeWon, orderFor, runQuest, runStop, type Temper } from '../core/quest/testing/bots';
import { VENUES } from '../core/quest/venues';

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '500' },
    tier: { type: 'string', default: '1' },
    only: { type: 'string', multiple: true },
    stops: { type: 'boolean' },
  },
});
const seeds = Array.from({ length: Number(values.runs) }, (_, index) => String(index + 1));
const isWanted = (name: string): boolean => values.only?.includes(name) ?? true;

interface Run {
  readonly isWon: boolean;
  readonly moves: readonly unknown[];
}

function summaryOf(runs: readonly Run[]): string {
  const moves = runs.reduce((sum, run) => sum + run.moves.length, 0) / runs.length;
  return `${percent(runs.filter(({ isWon }) => isWon).length / runs.length)} in ${moves.toFixed(0)} moves`;
}

function processorMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function reportStops(): void {
  for (const game of GAME_IDS.filter(isWanted)) {
    for (const isSetPiece of [false, true]) {
      const dangers = Array.from({ length: MOST_DANGER + 1 }, (_, danger) => danger);
      const results = dangers.map((danger) =>
        summaryOf(seeds.map((seed) => runStop(game, orderFor(seed, danger, { isSetPiece })))),
      );
      console.log(`${game}${isSetPiece ? ', set piece' : ''}: ${results.join(' | ')}`);
      if (!GAMES_OF_CHANCE.includes(game)) break;
    }
    const hardest = seeds.map((seed) => orderFor(seed, MOST_DANGER, { isSetPiece: true }));
    const times = hardest.map((order) => processorMs(() => VENUES[game].prepare(order)));
    console.log(
      `  The slowest took ${Math.max(...times).toFixed(0)} ms of processor time to make.`,
    );
    // The other games' generators prove it themselves.
    if (game !== 'dungeon') continue;
    const proved = hardest.filter((order) => canBeWon(game, order));
    console.log(`  Of the ${hardest.length} hardest, ${proved.length} are won on some rolls.`);
  }
}

function reportQuests(): void {
  const tempers: Temper[] = ['coach', 'random', ...GAME_IDS];
  for (const temper of tempers.filter(isWanted)) {
    const runs = seeds.map((seed) => runQuest(temper, seed, Number(values.tier)));
    console.log(`${temper}: gets home ${summaryOf(runs)}, over ${seeds.length} seeds`);
  }
}

if (values.stops) reportStops();
else reportQuests();
