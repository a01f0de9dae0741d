import type { Choice, Comparison, Explanation } from '../../../../study/coach';
import { highestTile, slide, type Board } from '../../board';
import { directionOf } from '../../commands';
import { goalOf } from '../../goal';
import { TILE_HABITS } from '../habits';
import { isTopCornered } from './facts';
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

function showing(habit: keyof typeof TILE_HABITS, reason: Reason): Reason {
  return (mistake) => {
    const explanation = reason(mistake);
    return explanation && { ...explanation, habit };
  };
}

/** The most telling first. */
const REASONS: readonly Reason[] = [
  showing('dawdles', missesGoal),
  showing('crowding', risksLocking(1 / 3)),
  (mistake) => showing(isTopCornered(mistake.board) ? 'corner' : 'adrift', leavesCorner)(mistake),
  showing('dawdles', splitsPair),
  showing('corner', forcesOutOfCorner),
  showing('disorder', wedgesTile),
  showing('adrift', entersMiddle),
  showing('wrongWall', missesLineUp),
  showing('disorder', partsNeighbours),
  showing('crowding', crowdsBoard),
  showing('crowding', leavesFewMerges),
  showing('disorder', leavesGap),
  showing('crowding', risksLocking(0)),
];

/** Under this, a board is soon put right. */
const LARGE_TILE = 32;

/** Whether a slide spoils the board's order where the best does not, whatever its chance. */
export function spoilsOrder(board: Board, comparison: Comparison): boolean {
  return (
    highestTile(board) >= LARGE_TILE &&
    firstReason([leavesCorner, wedgesTile, entersMiddle], board, goalOf(board), comparison) !==
      undefined
  );
}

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
      reason: `${played.label} leaves a board that is harder to play on from than ${best.label} does, although no one tile is to blame. Step through the two to see how.`,
      hint: 'Picture the board after each slide. Which is easiest to play on from?',
      // Only the table vouches for it.
      isDebatable: true,
    }
  );
}
