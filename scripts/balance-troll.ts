// Measures the Gauntlet. docs/gauntlet.md has the figures.
import { Command } from 'commander';
import { percent } from '../core/game/words';
import { BLOWS, type Action } from '../core/modes/troll/gauntlet/blows';
import { rankActions } from '../core/modes/troll/gauntlet/coach';
import { ALL_ACTIONS } from '../core/modes/troll/gauntlet/commands';
import { dealGauntlet } from '../core/modes/troll/gauntlet/deal';
import { Solver } from '../core/modes/troll/gauntlet/solver';
import {
  perfectBot,
  playOut,
  simpleBot,
  type Bot,
} from '../core/modes/troll/gauntlet/testing/bots';

const program = new Command('balance:troll')
  .description('Plays the gauntlets of seeds 0, 1, 2… perfectly, and by every simple policy.')
  .option('--seeds <count>', 'how many seeds', '1000')
  .option('--nights <count>', 'from 1, which is a toll, to 4', '4')
  .parse();
const options = program.opts<{ seeds: string; nights: string }>();
const [seeds, nights] = [Number(options.seeds), Number(options.nights)];
if (!Number.isInteger(seeds) || seeds < 1) program.error('--seeds takes a whole number from 1 up.');
if (![1, 2, 3, 4].includes(nights)) program.error('--nights takes 1, 2, 3 or 4.');

/** An action is only counted as the best when it beats every other by this much. */
const MARGIN = 1e-6;
const MOST_HELD = 36;

const policies = BLOWS.flatMap((blow) =>
  Array.from({ length: MOST_HELD }, (_, index) => ({ blow, enough: index + 1, wins: 0 })),
);
const bests: (Action | 'tie')[] = [];
const watchedBot: Bot = (position, gauntlet) => {
  const [first, second] = rankActions(position, gauntlet);
  bests.push(first && second && first[1] - second[1] > MARGIN ? first[0] : 'tie');
  return perfectBot(position, gauntlet);
};

const games = Array.from({ length: seeds }, (_, index) => {
  const seed = String(index);
  const gauntlet = dealGauntlet(seed, { nights });
  const wins = (bot: Bot): number => Number(playOut(bot, gauntlet, seed).phase === 'paid');
  for (const policy of policies) policy.wins += wins(simpleBot(policy.blow, policy.enough));
  const { target } = gauntlet;
  return { target, chance: new Solver(gauntlet).atDusk(0, target), won: wins(watchedBot) };
});

function spread(values: number[], show: (value: number) => string): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return `${show(mean)} (${show(Math.min(...values))} to ${show(Math.max(...values))})`;
}

const targets = games.map(({ target }) => target);
const chances = games.map(({ chance }) => chance);
console.log(`Target: ${spread(targets, (gold) => gold.toFixed(0))}`);
console.log(`Best play, exactly: ${spread(chances, percent)}`);
console.log(`Best play, in these games: ${percent(games.filter(({ won }) => won).length / seeds)}`);
for (const blow of BLOWS) {
  const [best] = policies.filter((each) => each.blow === blow).sort((a, b) => b.wins - a.wins);
  if (best) console.log(`Always ${blow}, and run at ${best.enough}: ${percent(best.wins / seeds)}`);
}
console.log(`Choices in a game: ${(bests.length / seeds).toFixed(1)}`);
for (const action of [...ALL_ACTIONS, 'tie']) {
  const share = percent(bests.filter((best) => best === action).length / bests.length);
  console.log(action === 'tie' ? `Two are equally good: ${share}` : `Best is ${action}: ${share}`);
}
