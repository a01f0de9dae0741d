import * as z from 'zod';
import { GRADES } from './grades';

/** Rises with the format, and when a coach changes its mind: a kept review is then made again. */
export const REVIEW_VERSION = 3;

const count = z.int().min(0);
const choiceSchema = z.object({
  move: z.string(),
  label: z.string(),
  value: z.number(),
  figure: z.string(),
});

export const mistakeSchema = z.object({
  /** The number of moves before it: the point to try again from. */
  at: count,
  /** The same in the game's own terms: "Wick, turn 4". */
  where: z.string(),
  grade: z.enum(GRADES),
  /** On the scale of a standing, from 0 to 1. */
  cost: z.number(),
  played: choiceSchema,
  best: choiceSchema,
  /** The best move, and every other that is nearly as good. */
  goodMoves: z.array(z.string()),
  reason: z.string(),
  /** Does not give the answer. */
  hint: z.string(),
  /** It is costly, beyond dispute, and has one right answer. */
  isClear: z.boolean(),
  /** The id of the coach's habit that it is a case of. */
  habit: z.string().optional(),
});
export type Mistake = z.infer<typeof mistakeSchema>;

/** How far the standing after the move at `at` fell from what that move could expect. */
const swingSchema = z.object({ at: count, luck: z.number() });
export type Swing = z.infer<typeof swingSchema>;

const lessonSchema = z.object({
  habit: z.string(),
  advice: z.string(),
  /** The mistakes that show it, in the order of play. */
  ats: z.array(count),
});
export type Lesson = z.infer<typeof lessonSchema>;

export const reviewSchema = z.object({
  version: z.literal(REVIEW_VERSION),
  /** Of the moves reviewed, to tell when the game has moved on. */
  fingerprint: z.string(),
  measure: z.string(),
  certainty: z.enum(['exact', 'estimate']),
  standings: z.array(z.tuple([count, z.number()])),
  /** How many moves had something at stake. With none, the accuracy is 100 and says nothing. */
  decisions: count,
  accuracy: z.number().min(0).max(100),
  /** What all the moves threw away, and what all the rolls gave or took, on the scale of a standing. */
  cost: z.number(),
  luck: z.number(),
  /** The rolls that did as much as a blunder, for better or worse, in the order of play. */
  swings: z.array(swingSchema),
  /** Every inaccuracy, mistake and blunder, the costliest first. */
  mistakes: z.array(mistakeSchema),
  /** Every habit that the game shows, the costliest first. */
  lessons: z.array(lessonSchema),
  /** The best thing that the player did. */
  praise: z.object({ at: count, text: z.string() }).optional(),
  verdict: z.string(),
});
export type Review = z.infer<typeof reviewSchema>;
