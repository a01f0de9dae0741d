import { Command, Option } from 'commander';
import { fingerprint } from '../core/content/fingerprint';
import { setUp } from '../core/game/game';
import { percent } from '../core/game/words';
import { generateExpedition } from '../core/modes/adventure/expedition/generator/generate';
import { generateOuting, MOST_DANGER } from '../core/modes/adventure/expedition/generator/outing';
import { stock } from '../core/modes/adventure/expedition/generator/stock';
import { brokenPromises } from '../core/modes/adventure/expedition/testing/audit';
import {
  coachBot,
  plainBot,
  playOut,
  type Bot,
} from '../core/modes/adventure/expedition/testing/bots';
import {
  buttonsIn,
  decisionsIn,
  overlapOf,
} from '../core/modes/adventure/expedition/testing/figures';
import { adventure } from '../core/modes/adventure/mode';
import { SIZES, type Size } from '../core/modes/adventure/position';

const PARTS = { audit, stock: variety, play, outings };

const program = new Command('balance:expedition')
  .description(
    'Audits the expeditions of seeds 0, 1, 2…, compares them, and has two bots play them.',
  )
  .option('--audited <count>', 'how many seeds to audit and compare', '10000')
  .option('--seeds <count>', 'how many seeds to play', '1000')
  .addOption(new Option('--size <size>', 'only this size').choices(SIZES))
  .addOption(new Option('--only <part>', 'only this part').choices(Object.keys(PARTS)))
  .parse();
const options = program.opts<{ audited: string; seeds: string; size?: Size; only?: string }>();
const sizes = options.size ? [options.size] : SIZES;

function seedsFor(flag: 'audited' | 'seeds'): string[] {
  const length = Number(options[flag]);
  if (!Number.isInteger(length) || length < 2)
    program.error(`--${flag} takes a whole number above 1.`);
  return Array.from({ length }, (_, seed) => String(seed));
}
const [audited, played] = [seedsFor('audited'), seedsFor('seeds')];

function mean<Item>(items: readonly Item[], of: (item: Item) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(of(item)), 0) / items.length;
}

type Played = ReturnType<typeof playOut>;
const isWon = ({ position }: Played): boolean => position.phase === 'victory';

function audit(): void {
  for (const size of sizes) {
    const distinct = new Set<string>();
    const faulty = audited.filter((seed) => {
      const world = generateExpedition(seed, size);
      distinct.add(fingerprint(world));
      const broken = brokenPromises(world);
      if (broken.length > 0) console.error(`Seed ${seed}, ${size}, breaks: ${broken.join('; ')}`);
      return broken.length > 0;
    });
    if (faulty.length > 0) process.exitCode = 1;
    console.table({ [size]: { 'distinct worlds': distinct.size, faulty: faulty.length } });
  }
}

/** Compares medium expeditions in pairs: 0 with 1, 2 with 3… */
function variety(): void {
  const medium = (seed: number) => generateExpedition(String(seed), 'medium');
  const pairs = Array.from({ length: Math.floor(audited.length / 2) }, (_, pair) =>
    overlapOf(medium(2 * pair), medium(2 * pair + 1)),
  );
  const { regions, quests, words, jokers } = stock();
  console.table({
    regions: regions.length,
    places: regions.flatMap(({ places }) => places).length,
    creatures: regions.flatMap(({ creatures }) => creatures).length,
    jokers: jokers.length,
    words: words.plain.length + words.fine.length,
    quests: quests.filter(({ shape }) => shape !== 'outing').length,
    'rooms shared': percent(mean(pairs, ({ rooms }) => rooms)),
    'jokes and riddles shared': percent(mean(pairs, ({ jokes }) => jokes)),
    'pairs that share a fifth or more': percent(mean(pairs, ({ both }) => both >= 0.2)),
  });
}

/** The coach's figure beside what it then achieved, in bands of twenty points. */
function calibration(games: readonly Played[]): object {
  const claims = games.flatMap((game) =>
    game.turns.map(({ choices }) => ({ said: choices[0]?.value ?? 0, won: isWon(game) })),
  );
  const bands = [0, 1, 2, 3, 4].map((band) => {
    const within = claims.filter(({ said }) => Math.min(4, Math.floor(5 * said)) === band);
    const row = {
      positions: within.length,
      said: percent(mean(within, ({ said }) => said)),
      won: percent(mean(within, ({ won }) => won)),
    };
    return [`${20 * band} to ${20 * band + 20}%`, row] as const;
  });
  return Object.fromEntries(bands.filter(([, { positions }]) => positions > 0));
}

function play(): void {
  for (const size of sizes) {
    const hints: number[] = [];
    const timedCoach: Bot = (position, advice) => {
      const before = process.cpuUsage();
      const move = coachBot(position, advice);
      hints.push(process.cpuUsage(before).user / 1000);
      return move;
    };
    const games = played.map((seed) => {
      const setup = setUp(adventure, seed, { expedition: size });
      const shape = stock().quests.find(({ title }) => title === setup.content.title)?.shape;
      return { ...playOut(timedCoach, setup), shape, plainWins: isWon(playOut(plainBot, setup)) };
    });
    const { all, telling } = decisionsIn(games.flatMap(({ turns }) => turns));
    const shapes = [...new Set(games.map(({ shape }) => shape))].sort();
    hints.sort((one, other) => one - other);
    console.log(`${size}, ${games.length} seeds`);
    console.table({
      'coach wins': percent(mean(games, isWon)),
      ...Object.fromEntries(
        shapes.map((shape) => [
          `  ${shape ?? ''}`,
          percent(
            mean(
              games.filter((game) => game.shape === shape),
              isWon,
            ),
          ),
        ]),
      ),
      'plain bot wins': percent(mean(games, ({ plainWins }) => plainWins)),
      'moves a game': Math.round(mean(games, ({ turns }) => turns.length)),
      'moves that tell': percent(telling.length / all.length),
      'best buttons': buttonsIn(telling)
        .slice(0, 4)
        .map(([move, share]) => `${move} ${percent(share)}`)
        .join(', '),
      'CPU ms a hint, mean': mean(hints, (time) => time).toFixed(1),
      'CPU ms, 999 hints in 1,000': hints[Math.floor(0.999 * hints.length)]?.toFixed(),
    });
    console.table(calibration(games));
  }
}

/** At each level of danger, for a hero who comes with one plain word fewer than that. */
function outings(): void {
  const rows = Array.from({ length: MOST_DANGER }, (_, words) => {
    const games = played
      .filter((_seed, index) => index % MOST_DANGER === words)
      .map((seed, index) => {
        const { plain } = stock().words;
        const own = Array.from(
          { length: words },
          (_word, nth) => plain[(index + 11 * nth) % plain.length] ?? [],
        ).flat();
        const setup = setUp(adventure, seed, {}, generateOuting(seed, words + 1, { words: own }));
        return { ...playOut(coachBot, setup), plainWins: isWon(playOut(plainBot, setup)) };
      });
    return {
      danger: words + 1,
      games: games.length,
      'coach wins': percent(mean(games, isWon)),
      'plain bot wins': percent(mean(games, ({ plainWins }) => plainWins)),
      'moves a game': Math.round(mean(games, ({ turns }) => turns.length)),
    };
  });
  console.table(rows);
}

for (const [name, part] of Object.entries(PARTS)) if ((options.only ?? name) === name) part();
