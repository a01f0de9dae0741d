import * as z from 'zod';
import { cellSchema, highestTile, isStuck } from '../board';

export const LOCK_SIZE = 4;
export const DANGERS = [1, 2, 3, 4, 5] as const;
export type Danger = (typeof DANGERS)[number];

/** A set board, on which a tile must be made within so many slides. */
export const lockSchema = z
  .object({
    board: z.array(cellSchema).length(LOCK_SIZE ** 2),
    goal: z.literal([16, 32, 64, 128, 256, 512, 1024, 2048]),
    slides: z.int().min(1).max(60),
  })
  .refine(({ board, goal }) => highestTile(board) < goal, 'the board already holds the goal')
  .refine(({ board }) => !isStuck(board), 'nothing on the board can slide');
export type Lock = z.infer<typeof lockSchema>;
