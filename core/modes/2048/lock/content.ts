import * as z from 'zod';
import { puzzleSchemaOf } from '../../../puzzles/difficulty';
import { LOCK_IDEAS, type LockIdea } from '../../../puzzles/kinds';
import { cellSchema, highestTile, isStuck } from '../board';

export const LOCK_SIZE = 4;
export const DANGERS = [1, 2, 3, 4, 5] as const;
export type Danger = (typeof DANGERS)[number];

export const LOCK_IDEA_IDS = Object.keys(LOCK_IDEAS) as LockIdea[];

const dropSchema = z.object({
  cell: z
    .int()
    .min(0)
    .max(LOCK_SIZE ** 2 - 1),
  value: z.literal([2, 4, 8]),
});
export type Drop = z.infer<typeof dropSchema>;

/** A set board, on which a tile must be made within so many slides. */
export const lockSchema = z
  .object({
    board: z.array(cellSchema).length(LOCK_SIZE ** 2),
    goal: z.literal([16, 32, 64, 128, 256, 512, 1024, 2048]),
    slides: z.int().min(1).max(60),
    /** The tile that falls after each slide, unless its cell is taken. Without these, tiles fall by chance. */
    drops: z.array(dropSchema).max(60).optional(),
    /** The fewest slides that open it. */
    par: z.int().min(1).optional(),
    puzzle: puzzleSchemaOf(LOCK_IDEA_IDS).optional(),
  })
  .refine(({ board, goal }) => highestTile(board) < goal, 'the board already holds the goal')
  .refine(({ board }) => !isStuck(board), 'nothing on the board can slide');
export type Lock = z.infer<typeof lockSchema>;
