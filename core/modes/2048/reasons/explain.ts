import type { Choice, Comparison, Explanation } from '../../../game/coach';
import { percent } from '../../../game/words';
import { slide, type Board } from '../board';
import { directionOf } from '../commands';
import { goalOf } from '../goal';
import { crowdsBoard, leavesFewMerges, risksLocking } from './locking';
import { missesGoal, missesLineUp, splitsPair } from './merging';
import {
  entersMiddle,
  forcesOutOfCorner,
  leavesCorner,
  leavesGap,
  partsNeighbours,
  wedgesTile,
} from './placing';
import type { Option, Reason } from './reason';

/** The most telling first. */
const REASONS: readonly Reason[] = [
  missesGoal,
  risksLocking(1 / 3),
  leavesCorner,
  splitsPair,
  forcesOutOfCorner,
  wedgesTile,
  entersMiddle,
  missesLineUp,
  partsNeighbours,
  crowdsBoard,
  leavesFewMerges,
  leavesGap,
  risksLocking(0),
];

function optionOf(board: Board, { move, label, value }: Choice): Option {
  const direction = directionOf(move);
  if (!direction) throw new RangeError(`${label} is not a slide.`);
  return { ...slide(board, direction), label, chance: value };
}

/** Gives the most telling reason that holds, or else the two chances. */
export function explain(board: Board, comparison: Comparison): Explanation {
  const played = optionOf(board, comparison.played);
  const best = optionOf(board, comparison.best);
  for (const reason of REASONS) {
    const explanation = reason({ board, played, best });
    if (explanation) return explanation;
  }
  return {
    reason: `A steady player makes ${goalOf(board)} in ${percent(played.chance)} of games after ${played.label}, and in ${percent(best.chance)} after ${best.label}.`,
    hint: 'Picture the board after each slide. Which is easiest to play on from?',
    // Only the table vouches for it.
    isDebatable: true,
  };
}
