import { seedRandom, takeDice, type Dice } from '../../game/random';
import { DIRECTIONS, highestTile, slide, type Board, type Direction } from '../../modes/2048/board';
import { LOCK_SIZE, lockSchema, type Danger, type Lock } from '../../modes/2048/lock/content';
import { promiseOf, ranksOf } from '../../modes/2048/lock/lines';
import {
  randomPlayer,
  runTrials,
  steadyPlayer,
  type Player,
} from '../../modes/2048/lock/coach/trials';
import { dropTile } from '../../modes/2048/rules';

// A lock as rules version 1 of the quest made it, with tiles that fall by chance.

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

export function oldLock(seed: string, danger: Danger, extraSlides: number): Lock {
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

const BEAM = 12;

/** Slides that open the lock with this seed's own dice, if a beam search finds any. */
function proveLock({ board, goal, slides }: Lock, seed: string): Direction[] | undefined {
  let lines = [{ board, random: seedRandom(seed), way: [] as Direction[], promise: 0 }];
  for (let made = 0; made < slides; made++) {
    const next: typeof lines = [];
    for (const line of lines) {
      for (const direction of DIRECTIONS) {
        const slid = slide(line.board, direction);
        if (!slid.moved) continue;
        const way = [...line.way, direction];
        if (highestTile(slid.board) >= goal) return way;
        const dropped = dropTile(slid.board, line.random);
        next.push({ ...dropped, way, promise: promiseOf(ranksOf(dropped.board)) });
      }
    }
    lines = next.sort((one, other) => other.promise - one.promise).slice(0, BEAM);
  }
  return undefined;
}
