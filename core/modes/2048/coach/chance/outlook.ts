import type { Effort } from '../../../../study/coach';
import { sizeOf, slide, type Board, type Direction } from '../../board';
import { makesGoal } from '../../goal';
import { rankWithin } from '../search/rank';
import { aimAtGoal, steadyChance } from './steady';

export interface Outlook {
  readonly direction: Direction;
  /** The steady player's chance of the goal after it. Only a certainty is 0 or 1. */
  readonly chance: number;
}

/** By the board's size. A hint and a review share it, so that they show the same figures. */
const HORIZONS: Record<number, number> = { 3: 0.005, 4: 0.005, 5: 0.05, 6: 0.1 };
/** No estimate comes closer than this to a certainty. */
const DOUBT = 0.0005;

/**
 * Every legal slide, best first, on a board that has its goal still to make.
 *
 * The search, which is far stronger than the steady player, picks the first. No other is given a
 * higher chance, so the table's error can never fault the move that the search would play.
 */
export function outlooksOf(board: Board, effort: Effort): Outlook[] {
  const horizon = effort === 'autoplay' ? 1 : (HORIZONS[sizeOf(board)] ?? 1);
  const outlooks = rankWithin(board, effort, aimAtGoal(board)).map(({ direction, value }) => {
    if (makesGoal(board, direction)) return { direction, chance: 1 };
    const chance = steadyChance(board, slide(board, direction).board, horizon);
    const isSureToLock = value === 0 && chance === 0;
    return { direction, chance: isSureToLock ? 0 : Math.min(Math.max(chance, DOUBT), 1 - DOUBT) };
  });
  // The search plays for a long game, and might put off a goal that the player can have now.
  const best = outlooks.find(({ chance }) => chance === 1) ?? outlooks[0];
  if (!best) return [];
  const others = outlooks
    .filter((outlook) => outlook !== best)
    .sort((one, other) => other.chance - one.chance)
    .map(({ direction, chance }) => ({ direction, chance: Math.min(chance, best.chance) }));
  return [best, ...others];
}
