import { Maze, type Space } from '../../../puzzles/maze';
import { DIRECTIONS, type Board, type Direction } from '../board';
import type { Lock } from './content';
import { holds, promiseOf, ranksOf, slideInto, type Ranks } from './lines';

// A lock whose coming tiles are known, for the solver.

export interface Turned {
  readonly ranks: Ranks;
  /** How many slides have been made. */
  readonly made: number;
  /** Of the last slide: how many pairs it merged, the highest rank that it made, and whether it kept its tile out. */
  readonly merges: number;
  readonly best: number;
  readonly isBlocked: boolean;
}

export function turned(board: Board, made: number): Turned {
  return { ranks: ranksOf(board), made, merges: 0, best: 0, isBlocked: false };
}

const counts = new Int8Array(16);
const scratch = new Uint8Array(16);

/** The fewest slides that could make the goal, were every pair to merge at once wherever it stands. */
function fewestSlides(
  { ranks, made }: Turned,
  goalRank: number,
  dropRanks: readonly number[],
  most: number,
): number {
  counts.fill(0);
  for (const rank of ranks) counts[rank] = (counts[rank] ?? 0) + 1;
  let slides = 0;
  for (; !counts[goalRank] && slides <= most; slides++) {
    for (let rank = goalRank - 1; rank > 0; rank--) {
      const pairs = (counts[rank] ?? 0) >> 1;
      counts[rank + 1] = (counts[rank + 1] ?? 0) + pairs;
      counts[rank] = (counts[rank] ?? 0) - 2 * pairs;
    }
    const dropped = dropRanks[made + slides] ?? 0;
    counts[dropped] = (counts[dropped] ?? 0) + 1;
  }
  return slides;
}

function mergesBetween(before: Ranks, after: Ranks): Pick<Turned, 'merges' | 'best'> {
  counts.fill(0);
  for (let cell = 0; cell < 16; cell++) {
    const was = before[cell] ?? 0;
    const is = after[cell] ?? 0;
    counts[was] = (counts[was] ?? 0) - 1;
    counts[is] = (counts[is] ?? 0) + 1;
  }
  return {
    merges: counts[0] ?? 0,
    best: Math.max(
      0,
      counts.findLastIndex((change) => change > 0),
    ),
  };
}

/** `limit` is the slides allowed in all. */
export function lockSpace(
  { goal, drops = [] }: Pick<Lock, 'goal' | 'drops'>,
  limit: number,
): Space<Turned, Direction> {
  const goalRank = Math.log2(goal);
  const dropRanks = drops.map(({ value }) => Math.log2(value));
  return {
    plays: ({ ranks }) => DIRECTIONS.filter((direction) => slideInto(scratch, ranks, direction)),
    after({ ranks: before, made }, direction) {
      const ranks = new Uint8Array(16);
      slideInto(ranks, before, direction);
      const merged = mergesBetween(before, ranks);
      const cell = drops[made]?.cell;
      const isBlocked = cell !== undefined && ranks[cell] !== 0;
      if (cell !== undefined && !isBlocked) ranks[cell] = dropRanks[made] ?? 0;
      return { ranks, made: made + 1, merges: merged.merges, best: merged.best, isBlocked };
    },
    verdict(state) {
      if (holds(state.ranks, goalRank)) return 'won';
      const left = limit - state.made;
      return fewestSlides(state, goalRank, dropRanks, left) > left ? 'lost' : undefined;
    },
    keyOf: ({ ranks, made }) => String.fromCharCode(made, ...ranks),
    choicesLeft: ({ made }) => limit - made,
    // A merge draws the eye, and so does a board on which the next one is lined up.
    appeal: ({ ranks }, _direction, next) =>
      (next.merges > 0 ? 3 : 1) * (promiseOf(next.ranks) > promiseOf(ranks) ? 2 : 1),
  };
}

/** The ways that open it soonest from here, within the limit. */
export function quickest(lock: Pick<Lock, 'goal' | 'drops'>, from: Turned, limit: number) {
  for (let slides = from.made; slides <= limit; slides++) {
    const space = lockSpace(lock, slides);
    const ways = new Maze(space).from(from);
    if (ways) return { slides, space, ways };
  }
  return undefined;
}
