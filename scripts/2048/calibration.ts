import { seedRandom, takeDice, type Dice } from '../../core/game/random';
import { sizeOf, slide, type Board, type Direction } from '../../core/modes/2048/board';
import { beginSteadyPlay } from '../../core/modes/2048/coach/chance/steady';
import { place } from '../../core/modes/2048/coach/search/wasm';
import { directionOf, SLIDES } from '../../core/modes/2048/commands';
import { mean } from 'es-toolkit';
import { Playout } from './playout';
import { adviceOn, CARELESS, GOOD, sampleMoves, type Challenge } from './samples';

const BANDS = 10;
const points = (chance: number): string => (100 * chance).toFixed(1);

/** The share of so many games in which the steady player makes the goal, after `first` if given. */
export function achieved(board: Board, games: number, dice: Dice, first?: Direction): number {
  const game = new Playout(sizeOf(board), dice);
  beginSteadyPlay(board);
  let made = 0;
  for (let count = 0; count < games; count++) {
    place(first ? slide(board, first).board : board);
    let isOpen = first !== undefined || game.slideSteadily();
    while (isOpen && !game.hasGoal) {
      game.spawn();
      isOpen = game.slideSteadily();
    }
    if (isOpen) made++;
  }
  return made / games;
}

/** Sets the coach's figure for each position against what the steady player then achieves. */
export function benchCalibration(
  challenge: Challenge,
  positions: number,
  gamesABand: number,
): void {
  const dice = takeDice(seedRandom('calibration'));
  const samples = [GOOD, CARELESS].flatMap((players) =>
    sampleMoves(challenge, players, { count: positions / 2, sparseness: 5, dice }),
  );
  const judged = samples.flatMap(({ position }) => {
    const [best] = adviceOn(position, challenge.size).choices;
    return best ? { board: position.board, figure: best.value, first: directionOf(best.move) } : [];
  });
  console.log('Band\tPositions\tFigure\tAfter the coach’s slide\tUnaided');
  for (let band = 0; band < BANDS; band++) {
    const within = judged.filter(
      ({ figure }) => Math.min(Math.floor(figure * BANDS), BANDS - 1) === band,
    );
    if (within.length === 0) continue;
    const games = Math.ceil(gamesABand / within.length);
    const said = mean(within.map(({ figure }) => figure));
    const aided = mean(within.map(({ board, first }) => achieved(board, games, dice, first)));
    const unaided = mean(within.map(({ board }) => achieved(board, games, dice)));
    const row = [within.length, ...[said, aided, unaided].map(points)];
    console.log(`${10 * band}–${10 * band + 10}\t${row.join('\t')}`);
  }
}

const GRADES = [
  { name: 'Inaccuracy', least: 0.05, below: 0.1 },
  { name: 'Mistake', least: 0.1, below: 0.15 },
  { name: 'Blunder', least: 0.15, below: Infinity },
];

/** Plays on from the faulted move and from the better one, to see whether the fault is real. */
export function benchMistakes(challenge: Challenge, movesAGrade: number, games: number): void {
  const dice = takeDice(seedRandom('mistakes'));
  const samples = sampleMoves(challenge, CARELESS, {
    count: 200 * movesAGrade,
    sparseness: 3,
    dice,
  });
  const faults = dice.shuffle(samples).flatMap(({ position, played }) => {
    const { choices } = adviceOn(position, challenge.size);
    const best = choices[0];
    const chosen = choices.find(({ move }) => move === SLIDES[played].move);
    if (!best || !chosen) return [];
    const cost = best.value - chosen.value;
    return { board: position.board, played, better: directionOf(best.move), cost };
  });
  console.log('Grade\tMoves\tSaid to cost\tDid cost\tCost under 5\tCost nothing');
  for (const { name, least, below } of GRADES) {
    const graded = faults.filter(({ cost }) => cost >= least && cost < below).slice(0, movesAGrade);
    const costs = graded.map(
      ({ board, played, better }) =>
        achieved(board, games, dice, better) - achieved(board, games, dice, played),
    );
    const under = (limit: number): number => costs.filter((cost) => cost < limit).length;
    const said = mean(graded.map(({ cost }) => cost));
    console.log(
      [name, graded.length, points(said), points(mean(costs)), under(0.05), under(0)].join('\t'),
    );
  }
}
