import type { Choice, Comparison, Explanation } from '../../../../study/coach';
import { percent } from '../../../../game/words';
import { slide, type Board } from '../../board';
import { directionOf } from '../../commands';
import { goalOf } from '../../goal';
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

export function firstReason(
  reasons: readonly Reason[],
  board: Board,
  goal: number,
  comparison: Comparison,
): Explanation | undefined {
  const played = optionOf(board, comparison.played);
  const best = optionOf(board, comparison.best);
  for (const reason of reasons) {
    const explanation = reason({ board, goal, played, best });
    if (explanation) return explanation;
  }
  return undefined;
}

/** Gives the most telling reason that holds, or else the two chances. */
export function explain(board: Board, comparison: Comparison): Explanation {
  const { played, best } = comparison;
  const goal = goalOf(board);
  return (
    firstReason(REASONS, board, goal, comparison) ?? {
      reason: `A steady player makes ${goal} in ${percent(played.value)} of games after ${played.label}, and in ${percent(best.value)} after ${best.label}.`,
      hint: 'Picture the board after each slide. Which is easiest to play on from?',
      // Only the table vouches for it.
      isDebatable: true,
    }
  );
}
