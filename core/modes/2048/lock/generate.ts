import { seedRandom, takeDice, type Dice } from '../../../game/random';
import type { Board } from '../board';
import { LOCK_SIZE, lockSchema, type Danger, type Lock } from './content';
import { proveLock } from './proof';
import { randomPlayer, runTrials, steadyPlayer, type Player } from './trials';

/** `opened` is the share of its trials in which the steady player must have slides enough. */
const GRADES: Record<Danger, { readonly goal: Lock['goal']; readonly opened: number }> = {
  1: { goal: 256, opened: 0.8 },
  2: { goal: 512, opened: 0.7 },
  3: { goal: 512, opened: 0.58 },
  4: { goal: 1024, opened: 0.45 },
  5: { goal: 1024, opened: 0.3 },
};
const FEWEST_SLIDES = 15;
const MOST_SLIDES = 40;
const TRIALS = 100;
const MOST_BY_LUCK = 0.08;

export interface Boons {
  /** From 0 to 20. */
  readonly extraSlides?: number;
}

/** A chain of halves that only lacks its last small tile, scattered over the board. */
function scatter(goal: number, dice: Dice): number[] {
  const chain = Array.from({ length: Math.log2(goal) - 1 }, (_, index) => 2 << index);
  return dice.shuffle(Array.from({ length: LOCK_SIZE ** 2 }, (_, cell) => chain[cell] ?? 0));
}

function tryOut(board: Board, goal: number, player: Player, mostSlides: number): Float64Array {
  return runTrials(board, TRIALS, {
    player,
    goalRank: Math.log2(goal),
    mostSlides,
    awaitsTile: false,
  });
}

/**
 * A lock that can be opened in a game of this same seed. Saves hold their lock, but a seed must give
 * the same one in every release.
 */
export function generateLock(seed: string, danger: Danger, { extraSlides = 0 }: Boons = {}): Lock {
  const { goal, opened } = GRADES[danger];
  const dice = takeDice(seedRandom(`lock ${danger}:${seed}`));
  for (;;) {
    const board = scatter(goal, dice);
    const slides = tryOut(board, goal, steadyPlayer, MOST_SLIDES)[Math.floor(opened * TRIALS)] ?? 0;
    if (slides < FEWEST_SLIDES || slides > MOST_SLIDES) continue;
    const byLuck =
      tryOut(board, goal, randomPlayer, slides).filter(Number.isFinite).length / TRIALS;
    if (byLuck > MOST_BY_LUCK || !proveLock({ board, goal, slides }, seed)) continue;
    return lockSchema.parse({ board, goal, slides: slides + extraSlides });
  }
}
