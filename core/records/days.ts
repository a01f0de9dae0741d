// The daily games, as a calendar. Only dates are compared, so no clock or time zone can disturb it.
import { clamp, compact, uniqBy } from 'es-toolkit';
import { dateAfter, slotOf, TODAY, type ShortGame } from '../game/daily';
import type { ModeName } from '../game/mode';
import { counted } from '../game/words';
import type { DailyResult, Scoreboard } from './scores';

/** A flight across the date line can skip a day, so yesterday's games still keep a streak. */
const DAYS_OF_GRACE = 1;

export function resultsOn({ dailies = [] }: Scoreboard, date: string): DailyResult[] {
  return dailies.filter((result) => result.date === date);
}

function keptDates({ dailies = [] }: Scoreboard): Set<string> {
  return new Set(dailies.filter((day) => day.daysLate <= DAYS_OF_GRACE).map(({ date }) => date));
}

function runUpTo(dates: ReadonlySet<string>, last: string): number {
  let length = 0;
  while (dates.has(dateAfter(last, -length))) length++;
  return length;
}

/** Days in a row with a daily game ended. Today does not break it, as it is not over. */
export function streakOn(board: Scoreboard, today: string): number {
  const dates = keptDates(board);
  return runUpTo(dates, today) || runUpTo(dates, dateAfter(today, -1));
}

export function longestStreak(board: Scoreboard): number {
  const dates = keptDates(board);
  const lastDays = [...dates].filter((date) => !dates.has(dateAfter(date, 1)));
  return Math.max(0, ...lastDays.map((date) => runUpTo(dates, date)));
}

const OUTCOMES = { won: 'Won', lost: 'Lost', drawn: 'Ended' };

/** Has the outcome and the score, and not the ending's name, which would give it away. */
export function resultText({ kind, score, assisted, daysLate }: DailyResult): string {
  const marks = [assisted && 'assisted', daysLate > 0 && 'late'].filter(Boolean).join(', ');
  return `${OUTCOMES[kind]}${score ? `: ${score.label}` : ''}${marks && ` (${marks})`}`;
}

export function resultIn(board: Scoreboard, slot: string, date: string): DailyResult | undefined {
  return resultsOn(board, date).find((result) => slotOf(result) === slot);
}

/** A day's results, to paste to a friend. A puzzle shows only its tries. */
export function dayText(board: Scoreboard, date: string, modes: readonly ModeName[]): string {
  const lines = uniqBy([...TODAY, ...modes], ({ id }) => id).flatMap(({ id, title }) => {
    const result = resultIn(board, id, date);
    if (!result) return [];
    const isPuzzle = id !== result.mode;
    return compact([title, result.shape, !isPuzzle && `– ${resultText(result)}`]).join(' ');
  });
  const streak = runUpTo(keptDates(board), date);
  const run = streak > 1 ? [`${counted(streak, 'day')} in a row`] : [];
  return [`Emberhall, ${date}`, ...lines, ...run].join('\n');
}

export interface Band {
  readonly label: string;
  readonly days: number;
  /** The day that was asked about is among them. */
  readonly isThisDay: boolean;
}

const TRIES = ['First try', 'Second try', 'Third try', 'More tries', 'With help', 'Unsolved'];
const POINTS = ['200 or more', '150 to 199', '100 to 149', 'Under 100', 'With help', 'Lost'];

function bandOf({ kind, assisted, shape = '', score }: DailyResult, isPuzzle: boolean): number {
  if (kind !== 'won') return 5;
  if (assisted) return 4;
  return clamp(
    isPuzzle ? Array.from(shape).length - 1 : 4 - Math.floor((score?.rank[0] ?? 0) / 50),
    0,
    3,
  );
}

/** How one of Today's games has gone on all the days that it was played, the best band first. */
export function spreadOfDays(
  { dailies = [] }: Scoreboard,
  { id, modeId }: ShortGame,
  date: string,
): Band[] {
  const isPuzzle = id !== modeId;
  const results = dailies.filter((result) => slotOf(result) === id);
  return (isPuzzle ? TRIES : POINTS).map((label, band) => {
    const within = results.filter((result) => bandOf(result, isPuzzle) === band);
    return { label, days: within.length, isThisDay: within.some((result) => result.date === date) };
  });
}
