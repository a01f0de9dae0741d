import * as z from 'zod';
import { counted } from './words';

export { compareScores } from './ranking';

const outcomeKindSchema = z.enum(['won', 'lost', 'drawn']);
export type OutcomeKind = z.infer<typeof outcomeKindSchema>;

const outcomeSchema = z.object({ kind: outcomeKindSchema, title: z.string() });
export type Outcome = z.infer<typeof outcomeSchema>;

export const scoreSchema = z.object({
  /** Compared from the left; higher is better. */
  rank: z.array(z.number()).min(1),
  label: z.string(),
});
export type Score = z.infer<typeof scoreSchema>;

export function inPoints(points: number, ...tieBreaks: number[]): Score {
  return { rank: [points, ...tieBreaks], label: counted(points, 'point') };
}

export const variantSchema = z.object({ key: z.string(), label: z.string() });
export type Variant = z.infer<typeof variantSchema>;

/** Where a game stands, stored in its save so that lists of games need no rules. */
export const standingSchema = z.object({
  description: z.string(),
  variant: variantSchema,
  finished: z.boolean(),
  outcome: outcomeSchema.optional(),
});
export type Standing = z.infer<typeof standingSchema>;

const datedScoreSchema = scoreSchema.extend({ at: z.number() });
export const endingSchema = z.object({ kind: outcomeKindSchema, at: z.number() });

/** What one game has earned. Nothing in it is ever lowered or taken back. */
export const meritSchema = z.object({
  unassisted: datedScoreSchema.optional(),
  assisted: datedScoreSchema.optional(),
  /** Only an ending reached without help. */
  firstEnding: endingSchema.optional(),
});
export type Merit = z.infer<typeof meritSchema>;
