import { seedRandom, takeDice } from '../../core/game/random';
import { percent } from '../../core/game/words';
import {
  canSlide,
  DIRECTIONS,
  highestTile,
  slide,
  type Board,
  type Direction,
} from '../../core/modes/2048/board';
import { prospectsOf } from '../../core/modes/2048/lock/chance';
import { DANGERS, type Lock } from '../../core/modes/2048/lock/content';
import { generateLock } from '../../core/modes/2048/lock/generate';
import { dropTile } from '../../core/modes/2048/rules';
import { mean, timed } from './measure';

type Picker = (board: Board, goal: number, slides: number) => Direction | undefined;

const RANDOM_GAMES = 20;

/** Plays with the seed's own dice, which the picker does not see. */
function opens(lock: Lock, seed: string, pick: Picker): boolean {
  let { board } = lock;
  let random = seedRandom(seed);
  for (let slides = lock.slides; slides > 0 && highestTile(board) < lock.goal; slides--) {
    const direction = pick(board, lock.goal, slides);
    if (!direction) break;
    ({ board, random } = dropTile(slide(board, direction).board, random));
  }
  return highestTile(board) >= lock.goal;
}

/** Generates the locks of seeds 1, 2, 3…, and has the coach and a random player try each. */
export function benchLocks(count: number): void {
  const dice = takeDice(seedRandom('locks'));
  const coach: Picker = (...state) => prospectsOf(...state)[0]?.direction;
  const atRandom: Picker = (board) => dice.shuffle(DIRECTIONS).find((way) => canSlide(board, way));
  console.log('Danger\tSlides\tMean ms\tMost ms\tFigure\tCoach\tRandom');
  for (const danger of DANGERS) {
    const runs = Array.from({ length: count }, (_, index) => {
      const seed = String(index + 1);
      const { result: lock, ms } = timed(() => generateLock(seed, danger));
      const tries = Array.from({ length: RANDOM_GAMES }, () => Number(opens(lock, seed, atRandom)));
      const figure = prospectsOf(lock.board, lock.goal, lock.slides)[0]?.chance ?? 0;
      return {
        ms,
        slides: lock.slides,
        figure,
        coach: Number(opens(lock, seed, coach)),
        random: mean(tries),
      };
    });
    const all = (name: keyof (typeof runs)[number]): number[] => runs.map((run) => run[name]);
    const row = [
      danger,
      `${Math.min(...all('slides'))}–${Math.max(...all('slides'))}`,
      mean(all('ms')).toFixed(0),
      Math.max(...all('ms')).toFixed(0),
      ...(['figure', 'coach', 'random'] as const).map((name) => percent(mean(all(name)))),
    ];
    console.log(row.join('\t'));
  }
}
