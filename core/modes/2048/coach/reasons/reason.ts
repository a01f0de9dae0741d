import type { Explanation } from '../../../../study/coach';
import type { Board, Slide } from '../../board';

/** A slide with its name, and the chance of the goal after it. */
export interface Option extends Slide {
  readonly label: string;
  readonly chance: number;
}

export interface Mistake {
  readonly board: Board;
  readonly goal: number;
  readonly played: Option;
  readonly best: Option;
}

/** Says nothing unless it is true of the move played, and the better move avoids it. */
export type Reason = (mistake: Mistake) => Explanation | undefined;

/** Sums of odds miss 1 by a rounding error. */
const CERTAIN = 1 - 1e-9;

/** "45% of the time", never rounded to a certainty that it is not. */
export function howOften(chance: number): string {
  if (chance > CERTAIN) return 'every time';
  if (chance < 0.01) return 'under 1% of the time';
  return `${Math.min(99, Math.round(chance * 100))}% of the time`;
}

export function madeBy({ board, merged }: Slide): number[] {
  return merged.map((cell) => board[cell] ?? 0);
}
