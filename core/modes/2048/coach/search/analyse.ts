import type { Board, Direction } from '../../board';
import { deepen, spawnsFor } from './deepen';
import { comparableAllowanceOf, CUT_OFF, rankSlides, type ValuedSlide } from './engine';

/** Some seconds' worth. On a crowded board the cut-off alone would let a search run for hours. */
const WORK = 100_000_000;

export interface Analysis {
  /** Absent when no move is left, and at depth 0. */
  readonly best?: Direction;
  /** The expected evaluation after each legal direction. */
  readonly values: Partial<Record<Direction, number>>;
  /** Present if the depth asked for was too much work: the depth that was searched instead. */
  readonly depthReached?: number;
}

function analysisOf(slides: ValuedSlide[]): Analysis {
  const values = Object.fromEntries(slides.map(({ direction, value }) => [direction, value]));
  return slides[0] ? { best: slides[0].direction, values } : { values };
}

/** Looks `depth` rounds of a new tile and a reply beyond each move. Depth 0 searches nothing. */
export function analyse(board: Board, depth: number, work = WORK): Analysis {
  if (!Number.isInteger(depth) || depth < 0) {
    throw new RangeError(`A depth is a whole number from 0 up, not ${depth}.`);
  }
  if (depth === 0) return { values: {} };
  const limits = {
    depth,
    allowance: comparableAllowanceOf(board),
    spawns: spawnsFor(board, depth, work),
  };
  const { slides, spawns } = rankSlides(board, { ...limits, cutOff: CUT_OFF });
  if (spawns <= limits.spawns) return analysisOf(slides);
  const shallower = deepen(board, limits, () => CUT_OFF);
  return { ...analysisOf(shallower.slides), depthReached: shallower.depth };
}
