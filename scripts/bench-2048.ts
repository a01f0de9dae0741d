// Measures the 2048 search and coach. docs/dev/figures.md has the figures.
import { Command, InvalidArgumentError, Option } from 'commander';
import { mean, sum } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import type { Effort } from '../core/study/coach';
import { newGame, play, setUp } from '../core/game/game';
import { highestTile, type Direction } from '../core/modes/2048/board';
import { tilesCoach } from '../core/modes/2048/classic/coach/coach';
import type { Position, TilesSetup } from '../core/modes/2048/classic/position';
import { analyse } from '../core/modes/2048/coach/search/analyse';
import { SMALL_BOARD_GOAL } from '../core/modes/2048/goal';
import { tiles } from '../core/modes/2048/mode';
import { SIZES } from '../core/modes/2048/position';
import { WINNING_TILE } from '../core/modes/2048/rules';
import { benchCalibration, benchMistakes } from './2048/calibration';
import type { Challenge } from './2048/samples';
import { timed } from './timed';

const POSITIONS = new URL('../core/modes/2048/fixtures/positions.jsonl', import.meta.url);
const REVIEWED_MOVES = 1000;
const MOVES_BETWEEN_HINTS = 20;

interface Recorded {
  board: number[][];
  depth: number;
  best: Direction;
  values: Record<Direction, number>;
}

/** Follows the coach's first choice, and gives each position with the time spent on it. */
function* coachedGame(
  seed: string,
  size: number,
  effort: Effort,
): Generator<{ position: Position; ms: number }> {
  const setup = setUp(tiles, seed, { size }) as TilesSetup;
  let game = newGame(tiles, setup, { id: seed, at: 0 });
  for (;;) {
    const position = game.position as Position;
    const { result, ms } = timed(() => tilesCoach.advise(position, setup, effort));
    yield { position, ms };
    const next = result.choices[0] && play(game, result.choices[0].move, 0);
    if (!next) return;
    game = next;
  }
}

function benchPositions(): void {
  const lines = readFileSync(POSITIONS, 'utf8').trim().split('\n');
  const runs = lines.map((line) => {
    const { board, depth, best, values } = JSON.parse(line) as Recorded;
    const { result, ms } = timed(() => analyse(board.flat(), depth));
    const share = result.best ? values[result.best] / values[best] : 0;
    return { ms, share };
  });
  const atLeast = (least: number): number => runs.filter(({ share }) => share >= least).length;
  console.log(`${runs.length} positions: ${mean(runs.map(({ ms }) => ms)).toFixed(2)} ms each`);
  console.log(`2048-ai's move in ${atLeast(1)}, and within 0.1% of it in ${atLeast(0.999)}`);
}

function benchGames({ games, size, until }: { games: number; size: string; until?: number }): void {
  const tops: number[] = [];
  let allMoves = 0;
  let allMs = 0;
  for (let seed = 1; seed <= games; seed++) {
    let top = 0;
    let moves = -1;
    let spent = 0;
    for (const { position, ms } of coachedGame(String(seed), Number(size), 'autoplay')) {
      top = highestTile(position.board);
      moves++;
      spent += ms;
      if (until && top >= until) break;
    }
    console.error(`Seed ${seed}: ${top} in ${moves} moves, ${(spent / moves).toFixed(2)} ms each`);
    tops.push(top);
    allMoves += moves;
    allMs += spent;
  }
  console.log(`${games} games, ${allMoves} moves: ${(allMs / allMoves).toFixed(2)} ms a move`);
  for (let tile = Math.min(WINNING_TILE, ...tops); tile <= Math.max(...tops); tile *= 2) {
    console.log(`${tile} in ${tops.filter((top) => top >= tile).length}`);
  }
}

function benchCoach(): void {
  const memoryBefore = process.memoryUsage.rss();
  for (const size of SIZES) {
    const reviews: number[] = [];
    const hints: number[] = [];
    // A small board locks early, so it takes several games.
    for (let seed = 1; reviews.length < REVIEWED_MOVES; seed++) {
      const setup = setUp(tiles, String(seed), { size }) as TilesSetup;
      for (const { position, ms } of coachedGame(setup.seed, size, 'review')) {
        if (reviews.length % MOVES_BETWEEN_HINTS === 0) {
          hints.push(timed(() => tilesCoach.advise(position, setup, 'hint')).ms);
        }
        if (reviews.push(ms) === REVIEWED_MOVES) break;
      }
    }
    console.log(
      `${size}×${size}: ${REVIEWED_MOVES} moves reviewed in ${(sum(reviews) / 1000).toFixed(2)} s;`,
      `${hints.length} hints, mean ${mean(hints).toFixed(2)} ms, slowest ${Math.max(...hints).toFixed(0)} ms`,
    );
  }
  console.log(`Memory added: ${((process.memoryUsage.rss() - memoryBefore) / 1e6).toFixed(0)} MB`);
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}

const sizeOption = (): Option =>
  new Option('--size <cells>', 'the side').choices(SIZES.map(String)).default('4');
const goalOption = (): Option =>
  new Option('--goal <tile>', 'a goal after the first').choices(['4096', '8192']);

interface ChallengeOptions {
  size: string;
  goal?: string;
}

function challengeOf({ size, goal }: ChallengeOptions): Challenge {
  if (size === '3' && goal) program.error(`The only goal on 3×3 is ${SMALL_BOARD_GOAL}.`);
  return {
    size: Number(size),
    goal: size === '3' ? SMALL_BOARD_GOAL : Number(goal ?? WINNING_TILE),
  };
}

const program = new Command('npm run bench:2048 --');
program
  .command('positions', { isDefault: true })
  .description('analyse the positions that 2048-ai has valued')
  .action(benchPositions);
program.command('coach').description('time hints and reviews on every size').action(benchCoach);
program
  .command('games')
  .description('autoplay seeds 1, 2, 3…')
  .option('--games <count>', 'how many', parseCount, 100)
  .option('--until <tile>', 'stop a game at this tile, not at its end', parseCount)
  .addOption(sizeOption())
  .action(benchGames);
program
  .command('calibration')
  .description('set the coach’s figure against what the steady player achieves')
  .option('--positions <count>', 'how many, half of them from careless play', parseCount, 10_000)
  .option('--games <count>', 'the fewest played out for each band', parseCount, 2000)
  .addOption(sizeOption())
  .addOption(goalOption())
  .action((options: ChallengeOptions & { positions: number; games: number }) =>
    benchCalibration(challengeOf(options), options.positions, options.games),
  );
program
  .command('mistakes')
  .description('play on from faulted moves, to see what they really cost')
  .option('--moves <count>', 'how many of each grade', parseCount, 20)
  .option('--games <count>', 'played out after each move, and after the better', parseCount, 400)
  .addOption(sizeOption())
  .addOption(goalOption())
  .action((options: ChallengeOptions & { moves: number; games: number }) =>
    benchMistakes(challengeOf(options), options.moves, options.games),
  );
program.parse();
