import * as z from 'zod';
import { attemptSchema } from '../puzzles/attempt';
import { counted } from './words';

export const OUTCOME_KINDS = ['won', 'lost', 'drawn'] as const;
const outcomeKindSchema = z.enum(OUTCOME_KINDS);
export type OutcomeKind = z.infer<typeof outcomeKindSchema>;

export const outcomeSchema = z.object({ kind: outcomeKindSchema, title: z.string() });
export type Outcome = z.infer<typeof outcomeSchema>;

export const scoreSchema = z.object({
  /** Compared from the left; higher is better. */
  rank: z.array(z.number()).min(1),
  label: z.string(),
});
export type Score = z.infer<typeof scoreSchema>;

/** Positive when `score` is the better one. */
export function compareScores(score: Score, other: Score): number {
  const length = Math.max(score.rank.length, other.rank.length);
  for (let index = 0; index < length; index++) {
    const difference = (score.rank[index] ?? 0) - (other.rank[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

export function inPoints(points: number, ...tieBreaks: number[]): Score {
  return { rank: [points, ...tieBreaks], label: counted(points, 'point') };
}

/** One table of best scores. Stored files call it a `variant`. */
export const scoreTableSchema = z.object({ key: z.string(), label: z.string() });
export type ScoreTable = z.infer<typeof scoreTableSchema>;

/** Where a game stands, stored in its save so that lists of games need no rules. */
export const overviewSchema = z.object({
  description: z.string(),
  variant: scoreTableSchema,
  finished: z.boolean(),
  outcome: outcomeSchema.optional(),
});
export type Overview = z.infer<typeof overviewSchema>;

/** `order` stands in for `at` in sorting, where the clock was put back after an earlier record. */
const datedSchema = z.object({ at: z.number(), order: z.number().optional() });
export type Dated = z.infer<typeof datedSchema>;

export function orderOf({ at, order }: Dated): number {
  return order ?? at;
}

export const datedScoreSchema = scoreSchema.extend(datedSchema.shape);
export const endingSchema = z.object({ kind: outcomeKindSchema, ...datedSchema.shape });

/** What one game has earned. Nothing in it is ever lowered or taken back. */
export const resultSchema = z.object({
  unassisted: datedScoreSchema.optional(),
  assisted: datedScoreSchema.optional(),
  /** Only an ending reached without help. */
  firstEnding: endingSchema.optional(),
  /** A win with help or at a later try, in a game that was not won at the first. */
  assistedWin: endingSchema.optional(),
  /** Absent only before the first move, and in old saves. */
  finds: z.array(z.string()).optional(),
  attempt: attemptSchema.optional(),
  /** A sign for each try at a puzzle until it is solved, or else the ruleset's own picture of the game. */
  shape: z.string().optional(),
  /** For a daily game that was begun after its day. */
  daysLate: z.int().min(1).optional(),
});
export type Result = z.infer<typeof resultSchema>;
