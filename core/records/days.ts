// The daily games, as a calendar. Only dates are compared, so no clock or time zone can disturb it.
import { dateAfter } from '../game/daily';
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

/** A day's results, to paste to a friend. */
export function dayText(board: Scoreboard, date: string, modes: readonly ModeName[]): string {
  const results = resultsOn(board, date);
  const lines = modes.flatMap(({ id, title }) => {
    const result = results.find(({ mode }) => mode === id);
    return result ? [`${title} – ${resultText(result)}`] : [];
  });
  const streak = runUpTo(keptDates(board), date);
  const run = streak > 1 ? [`${counted(streak, 'day')} in a row`] : [];
  return [`Emberhall, ${date}`, ...lines, ...run].join('\n');
}
