import * as z from 'zod';
import type { Summary } from './save';
import { compareScores, endingSchema, scoreSchema, variantSchema } from './scoring';
import type { OutcomeKind, Variant } from './scoring';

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

export const TABLE_LENGTH = 10;

export interface ScoreTable {
  readonly mode: string;
  readonly variant: Variant;
}

function isIn(table: ScoreTable): (item: ScoreTable) => boolean {
  return ({ mode, variant }) => mode === table.mode && variant.key === table.variant.key;
}

/** Between equals, whoever got there first stays ahead. */
function bestFirst(one: Entry, other: Entry): number {
  return compareScores(other, one) || one.at - other.at;
}

export function bestTen(board: Scoreboard, table: ScoreTable, withAssisted: boolean): Entry[] {
  return board.entries
    .filter((entry) => isIn(table)(entry) && (withAssisted || !entry.assisted))
    .sort(bestFirst)
    .slice(0, TABLE_LENGTH);
}

export function bestOf(board: Scoreboard, table: ScoreTable): Entry | undefined {
  return bestTen(board, table, false)[0];
}

/** A mode's tables that hold anything, the most recently played first. */
export function tablesOf(board: Scoreboard, mode: string): ScoreTable[] {
  const items = [...board.entries, ...board.endings]
    .filter((item) => item.mode === mode)
    .sort((one, other) => other.at - one.at);
  const variants = new Map(items.map(({ variant }) => [variant.key, variant]));
  return [...variants.values()].map((variant) => ({ mode, variant }));
}

export interface Statistics extends Record<OutcomeKind, number> {
  /** Victories in a row. A loss ends a run; a draw, such as flight, does not. */
  currentRun: number;
  longestRun: number;
}

export function statisticsOf(board: Scoreboard, table: ScoreTable): Statistics {
  const tally = { won: 0, lost: 0, drawn: 0, currentRun: 0, longestRun: 0 };
  const endings = board.endings.filter(isIn(table)).sort((one, other) => one.at - other.at);
  for (const { kind } of endings) {
    tally[kind]++;
    if (kind !== 'drawn') tally.currentRun = kind === 'won' ? tally.currentRun + 1 : 0;
    tally.longestRun = Math.max(tally.longestRun, tally.currentRun);
  }
  return tally;
}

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
  const place = { gameId, mode, variant: summary.overview.variant };
  let board = before;
  for (const assisted of [false, true]) {
    const score = assisted ? merit.assisted : merit.unassisted;
    if (score) board = withEntry(board, { ...score, ...place, seed, assisted });
  }
  return merit.firstEnding && !board.endings.some((ending) => ending.gameId === gameId)
    ? { ...board, endings: [...board.endings, { ...merit.firstEnding, ...place }] }
    : board;
}
