// Reading the best scores. Apart from their schemas, which the hall is drawn without.
import type { Entry, Scoreboard } from './scores';
import type { OutcomeKind, Score, Variant } from './standing';

export const TABLE_LENGTH = 10;

/** Positive when `score` is the better one. */
export function compareScores(score: Score, other: Score): number {
  const length = Math.max(score.rank.length, other.rank.length);
  for (let index = 0; index < length; index++) {
    const difference = (score.rank[index] ?? 0) - (other.rank[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

export interface ScoreTable {
  readonly mode: string;
  readonly variant: Variant;
}

export function isIn(table: ScoreTable): (item: ScoreTable) => boolean {
  return ({ mode, variant }) => mode === table.mode && variant.key === table.variant.key;
}

/** Between equals, whoever got there first stays ahead. */
export function bestFirst(one: Entry, other: Entry): number {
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
