import * as z from 'zod';
import type { Setup } from '../../game/mode';
import { randomSchema, seedRandom } from '../../game/random';
import { isStuck, isTileValue, type Direction, type Journey } from './board';

export const SIZES = [3, 4, 5, 6] as const;

export const optionsSchema = z.object({ size: z.literal(SIZES).default(4) });
export type Options = z.infer<typeof optionsSchema>;
export type TilesSetup = Setup<Options, null>;

export const cellSchema = z
  .number()
  .refine((value) => value === 0 || isTileValue(value), 'a tile is 2, 4, 8 and so on, or 0');

export const positionSchema = z.object({
  phase: z.enum(['playing', 'won', 'playingOn', 'wonAndOver', 'lost']),
  board: z.array(cellSchema),
  score: z.number().min(0),
  random: randomSchema,
});
export type Position = z.infer<typeof positionSchema>;

export type Happening =
  | { type: 'opened' | 'won' | 'keptGoing' }
  | { type: 'slid'; direction: Direction; journeys: Journey[]; made: number[]; score: number }
  | { type: 'spawned'; cell: number; value: number }
  | { type: 'stuck'; score: number };

export function begin({ seed, options: { size } }: TilesSetup): Position {
  const board = Array.from({ length: size * size }, () => 0);
  return { phase: 'playing', board, score: 0, random: seedRandom(seed) };
}

export function fits({ phase, board }: Position, { options: { size } }: TilesSetup): boolean {
  const isOver = phase === 'lost' || phase === 'wonAndOver';
  return board.length === size * size && isStuck(board) === isOver;
}
