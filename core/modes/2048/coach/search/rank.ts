import { sum } from 'es-toolkit';
import type { Effort } from '../../../../study/coach';
import type { Board } from '../../board';
import { goalOf } from '../../goal';
import { deepen, spawnsFor } from './deepen';
import { allowanceOf, CUT_OFF, type ValuedSlide } from './engine';

/** Work is counted in new tiles tried, not in time, so every machine gives the same answer. */
const WORK: Record<Effort, number> = { hint: 700_000, review: 40_000, autoplay: 30_000 };
const DEPTH = 10;
/** The same for a search that scores by the table, where a new tile takes some 15 times as long. */
const TABLE_WORK: Record<Effort, number> = { hint: 46_000, review: 2700, autoplay: 5000 };

/** For the same work, following the likely lines further plays better than following them all. */
function cutOffAt(depth: number): number {
  return Math.max(CUT_OFF, 0.08 / 2 ** depth);
}

/** Few games are lost early, so the work grows with the sum of the tiles, to double at the goal. */
function tableSpawns(board: Board, work: number): number {
  const total = sum(board);
  return work * Math.min(2, (2 * total) / goalOf(board));
}

/** The legal slides, best first, by the deepest search that the effort pays for. */
export function rankWithin(board: Board, effort: Effort, byTable: boolean): ValuedSlide[] {
  const spawns = byTable
    ? tableSpawns(board, TABLE_WORK[effort])
    : spawnsFor(board, DEPTH, WORK[effort]);
  const limits = { depth: DEPTH, allowance: allowanceOf(board), spawns, byTable };
  return deepen(board, limits, cutOffAt).slides;
}
