import * as z from 'zod';
import { seedRandom } from '../../../game/random';
import type { Setup } from '../../../game/setup';
import { isStuck } from '../board';
import { sizeOption, tilesShape, type TileHappening } from '../position';

export const optionsSchema = z.object({ size: sizeOption });
export type Options = z.infer<typeof optionsSchema>;
export type TilesSetup = Setup<Options, null>;

export const positionSchema = z.object({
  phase: z.enum(['playing', 'won', 'playingOn', 'wonAndOver', 'lost']),
  ...tilesShape,
});
export type Position = z.infer<typeof positionSchema>;

export type Happening =
  TileHappening | { type: 'opened' | 'won' | 'keptGoing' } | { type: 'stuck'; score: number };

export function begin({ seed, options: { size } }: TilesSetup): Position {
  const board = Array.from({ length: size * size }, () => 0);
  return { phase: 'playing', board, score: 0, random: seedRandom(seed) };
}

export function isConsistent(
  { phase, board }: Position,
  { options: { size } }: TilesSetup,
): boolean {
  const isOver = phase === 'lost' || phase === 'wonAndOver';
  return board.length === size * size && isStuck(board) === isOver;
}
