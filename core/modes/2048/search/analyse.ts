import { DIRECTIONS, slide, type Board, type Direction } from '../board';
import { allowanceFor } from './evaluation';
import { isPackable, packedSearch } from './packed';
import { plainSearch } from './plain';
import { CHANCE_OF_2, type Limits } from './search';

export const CUT_OFF = 0.0001;

/** Even a run of 2s on a single free cell falls below the cut-off after this many rounds. */
const DEEPEST = Math.ceil(Math.log(CUT_OFF) / Math.log(CHANCE_OF_2));

export interface Analysis {
  /** Absent when no move is left, and at depth 0. */
  readonly best?: Direction;
  /** The expected evaluation after each legal direction. */
  readonly values: Partial<Record<Direction, number>>;
}

export interface Ranking {
  /** The legal directions, best first. */
  readonly slides: { readonly direction: Direction; readonly value: number }[];
  readonly spawns: number;
}

export function rankSlides(board: Board, limits: Limits): Ranking {
  const legal = DIRECTIONS.map((direction) => ({ direction, ...slide(board, direction) })).filter(
    ({ moved }) => moved,
  );
  const search = isPackable(board, limits.depth) ? packedSearch : plainSearch;
  const { values, spawns } = search(
    legal.map((slid) => slid.board),
    limits,
  );
  const slides = legal.map(({ direction }, index) => ({ direction, value: values[index] ?? 0 }));
  return { slides: slides.sort((a, b) => b.value - a.value), spawns };
}

/** Looks `depth` rounds of a new tile and a reply beyond each move. Depth 0 searches nothing. */
export function analyse(board: Board, depth: number): Analysis {
  if (!Number.isInteger(depth) || depth < 0) {
    throw new RangeError(`A depth is a whole number from 0 up, not ${depth}.`);
  }
  if (depth === 0) return { values: {} };
  const { slides } = rankSlides(board, {
    depth: Math.min(depth, DEEPEST),
    cutOff: CUT_OFF,
    // Values stay comparable with 2048-ai's on every board that it can hold.
    allowance: isPackable(board, 0) ? 0 : allowanceFor(board),
    spawns: Infinity,
  });
  const values = Object.fromEntries(slides.map(({ direction, value }) => [direction, value]));
  return slides[0] ? { best: slides[0].direction, values } : { values };
}
