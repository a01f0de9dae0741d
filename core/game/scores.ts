import * as z from 'zod';
import { bestFirst, compareScores, isIn, TABLE_LENGTH } from './ranking';
import type { Summary } from './save';
import { endingSchema, scoreSchema, variantSchema } from './standing';

export * from './ranking';

const SCORES_VERSION = 1;

const placed = { gameId: z.string(), mode: z.string(), variant: variantSchema };

const entrySchema = scoreSchema.extend({
  ...placed,
  seed: z.string(),
  assisted: z.boolean(),
  at: z.number(),
});
export type Entry = z.infer<typeof entrySchema>;

export const scoreboardSchema = z.object({
  version: z.literal(SCORES_VERSION),
  /** The best ten unassisted and the best ten assisted of each table, so either can be shown. */
  entries: z.array(entrySchema),
  endings: z.array(endingSchema.extend(placed)),
});
export type Scoreboard = z.infer<typeof scoreboardSchema>;

export const NO_SCORES: Scoreboard = { version: SCORES_VERSION, entries: [], endings: [] };

function withEntry(board: Scoreboard, entry: Entry): Scoreboard {
  const isInTable = isIn(entry);
  const isRival = (other: Entry): boolean => other.assisted === entry.assisted && isInTable(other);
  const rivals = board.entries.filter(isRival);
  const own = rivals.find(({ gameId }) => gameId === entry.gameId);
  if (own && compareScores(entry, own) <= 0) return board;
  const table = [...rivals.filter((rival) => rival !== own), entry]
    .sort(bestFirst)
    .slice(0, TABLE_LENGTH);
  if (!table.includes(entry)) return board;
  return { ...board, entries: [...board.entries.filter((other) => !isRival(other)), ...table] };
}

/** Adds what a game has earned. Safe to repeat, and gives the same board if nothing is new. */
export function recordMerit(before: Scoreboard, summary: Summary): Scoreboard {
  const { id: gameId, mode, seed, merit } = summary;
  const place = { gameId, mode, variant: summary.standing.variant };
  let board = before;
  for (const assisted of [false, true]) {
    const score = assisted ? merit.assisted : merit.unassisted;
    if (score) board = withEntry(board, { ...score, ...place, seed, assisted });
  }
  return merit.firstEnding && !board.endings.some((ending) => ending.gameId === gameId)
    ? { ...board, endings: [...board.endings, { ...merit.firstEnding, ...place }] }
    : board;
}
