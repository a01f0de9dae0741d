import type { Effort } from '../../../game/coach';
import type { Board } from '../board';
import { CUT_OFF, rankSlides, type Ranking } from './analyse';
import { allowanceFor, idealWorth } from './evaluation';
import { isPackable } from './packed';

/** Work is counted in new tiles tried, not in time, so every machine gives the same answer. */
const SPAWNS: Record<Effort, number> = { hint: 600_000, review: 40_000, autoplay: 40_000 };
const DEEPEST = 10;
/** About how many times dearer each round makes a search. */
const GROWTH = 4;

export interface Outlook {
  /** The legal directions, best first, valued from 0 (sure to lock) to 1 (an ideal board). */
  readonly slides: Ranking['slides'];
  readonly depth: number;
}

/** Searches one round deeper at a time, for as long as the effort allows. */
export function deepen(board: Board, effort: Effort): Outlook {
  const limits = { cutOff: CUT_OFF, allowance: allowanceFor(board) };
  let left = SPAWNS[effort] / (isPackable(board, DEEPEST) ? 1 : board.length);
  let depth = 1;
  let found = rankSlides(board, { ...limits, depth, spawns: Infinity });
  while (depth < DEEPEST && found.spawns * GROWTH < left) {
    const deeper = rankSlides(board, { ...limits, depth: depth + 1, spawns: left });
    left -= deeper.spawns;
    if (left < 0) break;
    found = deeper;
    depth++;
  }
  const ideal = idealWorth(board);
  const slides = found.slides.map(({ direction, value }) => ({
    direction,
    value: Math.min(1, value / ideal),
  }));
  return { slides, depth };
}
