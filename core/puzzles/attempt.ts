import * as z from 'zod';

/** What the records keep of a puzzle. */
const puzzleSchema = z.object({ rating: z.int(), idea: z.string() });
export type PuzzleMark = z.infer<typeof puzzleSchema>;

/** A first try. It is `open` from the first move, so that walking away from it does not unmake it. */
export const attemptSchema = puzzleSchema.extend({
  state: z.enum(['open', 'solved', 'failed', 'hinted']),
  at: z.number(),
});
export type Attempt = z.infer<typeof attemptSchema>;

/** Only an open try can change. */
export function settled(
  attempt: Attempt | undefined,
  state: Attempt['state'],
): Attempt | undefined {
  return attempt?.state === 'open' ? { ...attempt, state } : attempt;
}

export const PUZZLE_TABLE = { key: 'puzzles', label: 'Puzzles' };

export function scoreOfPuzzle({ rating }: PuzzleMark): { rank: number[]; label: string } {
  return { rank: [rating], label: `Solved a puzzle rated ${rating}` };
}
