import * as z from 'zod';
import type { Game } from '../game';
import { outcomeOf } from '../outcome';
import { variantSchema } from '../scoring';
import { reviewSchema, type Review } from './schema';

const ACCURACIES_VERSION = 1;

const entrySchema = reviewSchema.pick({ accuracy: true, decisions: true }).extend({
  gameId: z.string(),
  mode: z.string(),
  variant: variantSchema,
  assisted: z.boolean(),
  /** When the game was played, and not when it was reviewed. */
  at: z.number(),
});
type AccuracyEntry = z.infer<typeof entrySchema>;

export const accuraciesSchema = z.object({
  version: z.literal(ACCURACIES_VERSION),
  /** One for each game, the oldest first. It outlasts the game's save. */
  entries: z.array(entrySchema),
});
export type Accuracies = z.infer<typeof accuraciesSchema>;

export const NO_ACCURACIES: Accuracies = { version: ACCURACIES_VERSION, entries: [] };

function oldestFirst(one: AccuracyEntry, other: AccuracyEntry): number {
  const byId = Number(one.gameId > other.gameId) - Number(one.gameId < other.gameId);
  return one.at - other.at || byId || one.accuracy - other.accuracy;
}

/** A game keeps its latest entry, but one made with help never replaces one made without. */
export function mergeAccuracies(one: Accuracies, other: Accuracies): Accuracies {
  const all = [...one.entries, ...other.entries].sort(
    (a, b) => Number(b.assisted) - Number(a.assisted) || oldestFirst(a, b),
  );
  const entries = [...new Map(all.map((entry) => [entry.gameId, entry])).values()];
  return { version: ACCURACIES_VERSION, entries: entries.sort(oldestFirst) };
}

/** Counts a game that has an outcome, and in which the player decided something. Safe to repeat. */
export function recordAccuracy(record: Accuracies, game: Game, review: Review): Accuracies {
  const { id: gameId, mode, setup, assisted, autoplayed, playedAt: at } = game;
  const { accuracy, decisions } = review;
  if (autoplayed || decisions === 0 || !outcomeOf(game)) return record;
  const variant = mode.variant(setup);
  const entry = { accuracy, decisions, gameId, mode: mode.id, variant, assisted, at };
  return mergeAccuracies(record, { ...NO_ACCURACIES, entries: [entry] });
}
