import * as z from 'zod';
import { groupsOf } from '../groups';
import type { Game } from '../game/game';
import { rootIdOf } from '../game/saves/save-merge';
import { scoreTableSchema } from '../game/scoring';
import { outcomeOf } from '../game/situation';
import { reviewSchema, type Review } from './schema';

const ACCURACIES_VERSION = 1;

const entrySchema = reviewSchema.pick({ accuracy: true, decisions: true }).extend({
  gameId: z.string(),
  mode: z.string(),
  variant: scoreTableSchema,
  assisted: z.boolean(),
  /** When the game was played, and not when it was reviewed. */
  at: z.number(),
  /** Tells apart two plays of one daily game, which have the same id. */
  begunAt: z.number().optional(),
  /** How often it showed each habit, by name. Absent for a game that was studied before habits were. */
  habits: z.record(z.string(), z.int()).optional(),
});
type AccuracyEntry = z.infer<typeof entrySchema>;

export const accuraciesSchema = z.object({
  version: z.literal(ACCURACIES_VERSION),
  /** One for each play, the oldest first. It outlasts the game's save. */
  entries: z.array(entrySchema),
});
export type Accuracies = z.infer<typeof accuraciesSchema>;

export const NO_ACCURACIES: Accuracies = { version: ACCURACIES_VERSION, entries: [] };

function oldestFirst(one: AccuracyEntry, other: AccuracyEntry): number {
  const byId = Number(one.gameId > other.gameId) - Number(one.gameId < other.gameId);
  return (
    one.at - other.at ||
    byId ||
    one.accuracy - other.accuracy ||
    Number(!one.habits) - Number(!other.habits)
  );
}

/** Without help a play has one ending. With help it may have several, of which the latest counts. */
function isOutdatedBy(entry: AccuracyEntry, other: AccuracyEntry): boolean {
  if (!entry.assisted) return !other.assisted && entry.at === other.at;
  const { begunAt = other.begunAt } = entry;
  return begunAt === (other.begunAt ?? begunAt);
}

/** Each play counts once, by whatever id a merge has given it. Help never mends its figure. */
export function mergeAccuracies(one: Accuracies, other: Accuracies): Accuracies {
  const strongestFirst = [...one.entries, ...other.entries].sort(
    (a, b) => Number(a.assisted) - Number(b.assisted) || b.at - a.at || oldestFirst(a, b),
  );
  const entries = groupsOf(strongestFirst, ({ gameId }) => rootIdOf(gameId)).flatMap((family) =>
    family.filter((entry, index) => !family.slice(0, index).some((e) => isOutdatedBy(entry, e))),
  );
  return { version: ACCURACIES_VERSION, entries: entries.sort(oldestFirst) };
}

/** Counts a game that has an outcome, and in which the player decided something. Safe to repeat. */
export function recordAccuracy(record: Accuracies, game: Game, review: Review): Accuracies {
  const { id: gameId, mode, rules, setup, assisted, playedAt: at, createdAt: begunAt } = game;
  const { accuracy, decisions } = review;
  if (game.autoplayed || game.imported || decisions === 0 || !outcomeOf(game)) return record;
  const habits = Object.fromEntries(review.lessons.map(({ habit, ats }) => [habit, ats.length]));
  const variant = rules.scoreTable(setup);
  const entry = {
    accuracy,
    decisions,
    gameId,
    mode: mode.id,
    variant,
    assisted,
    at,
    begunAt,
    habits,
  };
  return mergeAccuracies(record, { ...NO_ACCURACIES, entries: [entry] });
}
