// Has bots play one game, and prints the figures that the docs give.
import { Argument, Command, InvalidArgumentError } from 'commander';
import { listed } from '../core/game/words';
import type { Report } from './balance/report';

const GAMES = [
  'troll',
  'dungeon',
  'descent',
  'raid',
  'adventure',
  'expedition',
  '2048',
  'quest',
  'puzzles',
  'habits',
];

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It takes a whole number above 0.');
  return Number(text);
}

const program = new Command('balance')
  .addArgument(new Argument('<game>').choices(GAMES))
  .argument('[part...]', 'only these parts of its report')
  .option('--seeds <count>', "how many seeds, in place of each part's own number", count)
  .parse();
const [game, ...wanted] = program.args;
const { report } = (await import(`./balance/${game ?? ''}.ts`)) as { report: Report };

for (const name of wanted.length > 0 ? wanted : Object.keys(report)) {
  const part = report[name] ?? program.error(`The parts are ${listed(Object.keys(report))}.`);
  const { seeds = part.seeds } = program.opts<{ seeds?: number }>();
  console.log(`${name}, ${seeds} seeds`);
  part.print(Array.from({ length: seeds }, (_, seed) => String(seed + (part.from ?? 0))));
}
