import * as z from 'zod';
import type { Setup } from '../../game/mode';
import { randomSchema, seedRandom } from '../../game/random';
import { cellSchema, highestTile, isStuck, type Direction, type Journey } from './board';
import { DANGERS, LOCK_SIZE, type Lock } from './lock/content';

export const SIZES = [3, 4, 5, 6] as const;

export const optionsSchema = z
  .object({
    size: z.literal(SIZES).default(4),
    /** The danger of a lock to generate, in place of an open game. */
    lock: z.literal(DANGERS).optional(),
  })
  .refine(({ size, lock }) => !lock || size === LOCK_SIZE, {
    path: ['lock'],
    error: 'a lock is always 4×4',
  });
export type Options = z.infer<typeof optionsSchema>;
export type Content = Lock | null;
export type TilesSetup = Setup<Options, Content>;

const LOCK_PHASES = ['picking', 'open', 'jammed'] as const;

export const positionSchema = z.object({
  phase: z.enum(['playing', 'won', 'playingOn', 'wonAndOver', 'lost', ...LOCK_PHASES]),
  board: z.array(cellSchema),
  score: z.number().min(0),
  /** Only in a lock. */
  slidesLeft: z.int().min(0).optional(),
  random: randomSchema,
});
export type Position = z.infer<typeof positionSchema>;

export type Happening =
  | { type: 'opened' | 'won' | 'keptGoing' | 'unlocked' }
  | { type: 'spent' | 'jammed'; slidesLeft: number }
  | { type: 'slid'; direction: Direction; journeys: Journey[]; made: number[]; score: number }
  | { type: 'spawned'; cell: number; value: number }
  | { type: 'stuck'; score: number };

export function begin({ seed, options: { size }, content: lock }: TilesSetup): Position {
  const start = { score: 0, random: seedRandom(seed) };
  if (lock) return { phase: 'picking', board: lock.board, slidesLeft: lock.slides, ...start };
  return { phase: 'playing', board: Array.from({ length: size * size }, () => 0), ...start };
}

function fitsLock({ phase, board, slidesLeft }: Position, { goal, slides }: Lock): boolean {
  if (board.length !== LOCK_SIZE ** 2 || slidesLeft === undefined || slidesLeft > slides)
    return false;
  if (highestTile(board) >= goal) return phase === 'open';
  return phase === (slidesLeft === 0 || isStuck(board) ? 'jammed' : 'picking');
}

export function fits(position: Position, { options: { size }, content }: TilesSetup): boolean {
  if (content) return fitsLock(position, content);
  const { phase, board, slidesLeft } = position;
  if (slidesLeft !== undefined || LOCK_PHASES.some((each) => each === phase)) return false;
  const isOver = phase === 'lost' || phase === 'wonAndOver';
  return board.length === size * size && isStuck(board) === isOver;
}
