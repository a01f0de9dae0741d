import * as z from 'zod';
import { seedRandom } from '../../../game/random';
import type { Setup } from '../../../game/setup';
import { ratingOption } from '../../../puzzles/difficulty';
import { highestTile, isStuck } from '../board';
import { sizeOption, tilesShape, type TileHappening } from '../position';
import { DANGERS, LOCK_IDEA_IDS, LOCK_SIZE, type Lock } from './content';

export const optionsSchema = z
  .object({
    size: sizeOption,
    /** The danger of the lock to generate. */
    lock: z.literal(DANGERS).optional(),
    /** The rating of the puzzle to generate, and the idea that it is to have. */
    puzzle: ratingOption,
    idea: z.enum(LOCK_IDEA_IDS).optional(),
  })
  .refine(({ size, lock }) => !lock || size === LOCK_SIZE, {
    path: ['lock'],
    error: 'a lock is always 4×4',
  })
  .refine(({ size, lock, puzzle }) => !puzzle || (!lock && size === LOCK_SIZE), {
    path: ['puzzle'],
    error: 'a puzzle has its own size and difficulty',
  })
  .refine(({ puzzle, idea }) => !idea || puzzle, {
    path: ['idea'],
    error: 'only a puzzle has one',
  });
export type Options = z.infer<typeof optionsSchema>;
export type LockSetup = Setup<Options, Lock>;

export const positionSchema = z.object({
  phase: z.enum(['picking', 'open', 'jammed']),
  ...tilesShape,
  slidesLeft: z.int().min(0),
});
export type Position = z.infer<typeof positionSchema>;

export type Happening =
  | TileHappening
  | { type: 'opened' | 'unlocked' }
  | { type: 'keptOut'; value: number }
  | { type: 'spent' | 'jammed'; slidesLeft: number };

export function begin({ seed, content: { board, slides } }: LockSetup): Position {
  return { phase: 'picking', board, slidesLeft: slides, score: 0, random: seedRandom(seed) };
}

export function isConsistent(
  position: Position,
  { content: { goal, slides } }: LockSetup,
): boolean {
  const { phase, board, slidesLeft } = position;
  if (board.length !== LOCK_SIZE ** 2 || slidesLeft > slides) return false;
  if (highestTile(board) >= goal) return phase === 'open';
  return phase === (slidesLeft === 0 || isStuck(board) ? 'jammed' : 'picking');
}
