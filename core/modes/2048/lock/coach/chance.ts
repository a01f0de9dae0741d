import { clamp } from 'es-toolkit';
import type { Effort } from '../../../../study/coach';
import { DIRECTIONS, highestTile, slide, type Board, type Direction } from '../../board';
import { legalSlides, overNewTiles } from '../../coach/reasons/facts';
import { runTrials, steadyPlayer } from './trials';

/** With no more slides than this, every new tile and every reply is counted. */
export const EXACT_SLIDES = 3;
/** After each slide. A hint and a review share it, so that they show the same figures. */
const TRIALS: Record<Effort, number> = { hint: 1500, review: 1500, autoplay: 60 };
/** No estimate comes closer than this to a certainty. */
const DOUBT = 0.0005;

/**
 * A floor on the slides that the goal still needs, after a slide. It supposes that every pair merges
 * at every slide wherever its tiles stand, and that each new tile is both a 2 and a 4.
 */
export function fewestSlides(slid: Board, goal: number): number {
  let counts = Array.from(
    { length: Math.log2(goal) },
    (_, index) => slid.filter((tile) => tile === 2 << index).length,
  );
  let slides = 0;
  for (; !counts.at(-1); slides++) {
    const grown = counts.map((count, index) => count + Number(index < 2));
    counts = grown.map((count, index) => (count % 2) + Math.floor((grown[index - 1] ?? 0) / 2));
  }
  return slides;
}

function withBestPlay(slid: Board, goal: number, slidesLeft: number): number {
  if (highestTile(slid) >= goal) return 1;
  if (slidesLeft === 0 || fewestSlides(slid, goal) > slidesLeft) return 0;
  const chance = overNewTiles(slid, (board) =>
    legalSlides(board).reduce(
      (best, reply) =>
        best === 1 ? 1 : Math.max(best, withBestPlay(reply.board, goal, slidesLeft - 1)),
      0,
    ),
  );
  // Tenths that add up to 1 can miss it by a rounding error.
  return Number(chance.toFixed(12));
}

/** The slides that the steady player took in each trial, fewest first. */
function trialsAfter(slid: Board, goal: number, mostSlides: number, trials: number): Float64Array {
  const trial = { player: steadyPlayer, goalRank: Math.log2(goal), mostSlides, awaitsTile: true };
  return runTrials(slid, trials, trial);
}

function withSteadyPlay(slid: Board, goal: number, slidesLeft: number, trials: number): number {
  const opened = trialsAfter(slid, goal, slidesLeft, trials).filter(Number.isFinite).length;
  return clamp(opened / trials, DOUBT, 1 - DOUBT);
}

/** The median of the slides that the steady player needs, or Infinity if over `mostSlides`. */
export function usualSlides(slid: Board, goal: number, mostSlides: number): number {
  return trialsAfter(slid, goal, mostSlides, TRIALS.review)[TRIALS.review / 2] ?? Infinity;
}

export interface Prospect {
  readonly direction: Direction;
  /** Only a certainty is 0 or 1. */
  readonly chance: number;
  /** The fewest slides that could still be needed after it. */
  readonly needs: number;
}

/** The chance of opening the lock after each legal slide, best first. */
export function prospectsOf(
  board: Board,
  goal: number,
  slides: number,
  effort: Effort = 'hint',
): Prospect[] {
  return DIRECTIONS.flatMap((direction) => {
    const { board: slid, moved } = slide(board, direction);
    if (!moved) return [];
    const needs = fewestSlides(slid, goal);
    const isExact = slides <= EXACT_SLIDES || needs === 0 || needs >= slides;
    const chance = isExact
      ? withBestPlay(slid, goal, slides - 1)
      : withSteadyPlay(slid, goal, slides - 1, TRIALS[effort]);
    return { direction, chance, needs };
  }).sort((one, other) => other.chance - one.chance || one.needs - other.needs);
}
