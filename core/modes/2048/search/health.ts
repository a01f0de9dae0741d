import type { Effort } from '../../../game/coach';
import type { Board } from '../board';
import { deepen, spawnsFor, type Deepest } from './deepen';
import { CUT_OFF, scaleOf } from './engine';

/** Work is counted in new tiles tried, not in time, so every machine gives the same answer. */
const WORK: Record<Effort, number> = { hint: 700_000, review: 40_000, autoplay: 30_000 };
const DEPTH = 10;

/** For the same work, following the likely lines further plays better than following them all. */
function cutOffAt(depth: number): number {
  return Math.max(CUT_OFF, 0.08 / 2 ** depth);
}

/** Values each slide by the health to expect after it: from 0 (sure to lock) to 1 (ideal). */
export function healthOfSlides(board: Board, effort: Effort): Deepest {
  const { allowance, ideal } = scaleOf(board);
  const spawns = spawnsFor(board, DEPTH, WORK[effort]);
  const { slides, depth } = deepen(board, { depth: DEPTH, allowance, spawns }, cutOffAt);
  return {
    slides: slides.map(({ direction, value }) => ({
      direction,
      value: Math.min(1, value / ideal),
    })),
    depth,
  };
}
