import * as z from 'zod';
import type { Game } from '../game/game';
import {
  compareScores,
  datedScoreSchema,
  endingSchema,
  orderOf,
  scoreSchema,
  scoreTableSchema,
  type Dated,
  type OutcomeKind,
  type Score,
  type ScoreTable,
} from '../game/scoring';
import { attemptSchema } from '../puzzles/attempt';
import { EMPTY_SHELF, sharedVariant, type Shelf } from './shelf';

const SCORES_VERSION = 1;

const placed = { gameId: z.string(), mode: z.string(), variant: scoreTableSchema };

const entrySchema = datedScoreSchema.extend({ ...placed, seed: z.string(), assisted: z.boolean() });
export type Entry = z.infer<typeof entrySchema>;

const discoverySchema = z.object({ find: z.string(), gameId: z.string(), at: z.number() });
export type Discovery = z.infer<typeof discoverySchema>;

const dailyResultSchema = z.object({
  gameId: z.string(),
  mode: z.string(),
  date: z.string(),
  kind: endingSchema.shape.kind,
  score: scoreSchema.optional(),
  assisted: z.boolean(),
  daysLate: z.int().min(0),
  begunAt: z.number().optional(),
  shape: z.string().optional(),
});
export type DailyResult = z.infer<typeof dailyResultSchema>;

export const scoreboardSchema = z.object({
  version: z.literal(SCORES_VERSION),
  /** The best ten unassisted and the best ten assisted of each table, so either can be shown. */
  entries: z.array(entrySchema),
  endings: z.array(endingSchema.extend(placed)),
  assistedWins: z.array(endingSchema.extend(placed)).optional(),
  /** The first game in which each thing was found. */
  discoveries: z.array(discoverySchema).optional(),
  dailies: z.array(dailyResultSchema).optional(),
  /** Every first try at a puzzle. */
  attempts: z.array(attemptSchema.extend({ gameId: z.string(), mode: z.string() })).optional(),
  /** The old games that a migration has been through. */
  recalled: z.array(z.string()).optional(),
});
export type Scoreboard = z.infer<typeof scoreboardSchema> & {
  /** Where it is given, the wordings of an edition of a player's own content are read as one table. */
  readonly shelf?: Shelf;
};

export type Ending = Scoreboard['endings'][number];

export const NO_SCORES: Scoreboard = { version: SCORES_VERSION, entries: [], endings: [] };

export const TABLE_LENGTH = 10;

/** A table among those of all the modes. */
export interface ModeTable {
  readonly mode: string;
  readonly variant: ScoreTable;
}

function sharedIn({ shelf = EMPTY_SHELF }: Scoreboard, { mode, variant }: ModeTable): ScoreTable {
  return sharedVariant(shelf, mode, variant);
}

function isIn(board: Scoreboard, table: ModeTable): (item: ModeTable) => boolean {
  const { key } = sharedIn(board, table);
  return (item) => item.mode === table.mode && sharedIn(board, item).key === key;
}

type OfGame = Dated & { readonly gameId: string };

/** The id settles a tie, so that the order never depends on which was read first. */
export function earliestFirst(one: OfGame, other: OfGame): number {
  return (
    orderOf(one) - orderOf(other) ||
    Number(one.gameId > other.gameId) - Number(one.gameId < other.gameId)
  );
}

/** Between equals, whoever got there first stays ahead. */
export function bestFirst(one: Entry, other: Entry): number {
  return compareScores(other, one) || earliestFirst(one, other);
}

export function bestTen(board: Scoreboard, table: ModeTable, withAssisted: boolean): Entry[] {
  return board.entries
    .filter((entry) => isIn(board, table)(entry) && (withAssisted || !entry.assisted))
    .sort(bestFirst)
    .slice(0, TABLE_LENGTH);
}

export function bestOf(board: Scoreboard, table: ModeTable): Entry | undefined {
  return bestTen(board, table, false)[0];
}

/** The best assisted score, if it beats the best without help. */
export function assistedBestOf(board: Scoreboard, table: ModeTable): Entry | undefined {
  const [top] = bestTen(board, table, true);
  const own = bestOf(board, table);
  return top && (!own || compareScores(top, own) > 0) ? top : undefined;
}

export function assistedWinsOf(board: Scoreboard, table: ModeTable): number {
  return board.assistedWins?.filter(isIn(board, table)).length ?? 0;
}

/** The best in this game's table. Its own score counts, though the board may not have heard of it yet. */
export function bestSoFar(
  board: Scoreboard,
  { id, mode, rules, setup, result }: Game,
): (Score & { gameId: string }) | undefined {
  const best = bestOf(board, { mode: mode.id, variant: rules.scoreTable(setup) });
  const own = result.unassisted;
  return own && (!best || compareScores(own, best) > 0) ? { ...own, gameId: id } : best;
}

/** A mode's tables that hold anything, the most recently played first. */
export function tablesOf(board: Scoreboard, mode: string): ModeTable[] {
  const items = [...board.entries, ...board.endings, ...(board.assistedWins ?? [])]
    .filter((item) => item.mode === mode)
    .sort((one, other) => earliestFirst(other, one));
  const shared = items.map((item) => sharedIn(board, item));
  const variants = new Map(shared.map((variant) => [variant.key, variant]));
  return [...variants.values()].map((variant) => ({ mode, variant }));
}

export interface Statistics extends Record<OutcomeKind, number> {
  /** Victories in a row. A loss ends a run; a draw, such as flight, does not. */
  currentRun: number;
  longestRun: number;
}

export function statisticsOf(board: Scoreboard, table: ModeTable): Statistics {
  const tally = { won: 0, lost: 0, drawn: 0, currentRun: 0, longestRun: 0 };
  const endings = board.endings.filter(isIn(board, table)).sort(earliestFirst);
  for (const { kind } of endings) {
    tally[kind]++;
    if (kind !== 'drawn') tally.currentRun = kind === 'won' ? tally.currentRun + 1 : 0;
    tally.longestRun = Math.max(tally.longestRun, tally.currentRun);
  }
  return tally;
}

export interface TableProgress {
  /** With or without help, like the two counts: help never bars the way to what comes next. */
  readonly best?: Entry;
  readonly wins: number;
  readonly played: number;
}

export function progressIn(board: Scoreboard, table: ModeTable): TableProgress {
  const endings = [...board.endings, ...(board.assistedWins ?? [])].filter(isIn(board, table));
  const gamesIn = (some: Ending[]): number => new Set(some.map(({ gameId }) => gameId)).size;
  return {
    best: bestTen(board, table, true)[0],
    wins: gamesIn(endings.filter(({ kind }) => kind === 'won')),
    played: gamesIn(endings),
  };
}
