import type { ModeName } from './mode';

const DAY_MS = 86_400_000;

/** The local date, as 2027-03-04. */
export function calendarDate(day: Date): string {
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** Dates are counted in UTC, where every day is as long as the next. */
export function dateAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** The same for everyone whose calendar shows that date. */
export function dailyIdentity(
  mode: ModeName,
  day: Date | string,
): { id: string; seed: string; name: string } {
  const date = typeof day === 'string' ? day : calendarDate(day);
  return { id: `daily-${mode.id}-${date}`, seed: `daily-${date}`, name: `Daily game, ${date}` };
}

/** Nothing for a game that is no daily one. A copy has the same seed, but another id. */
export function dateOfDaily(gameId: string): string | undefined {
  return /^daily-[a-z0-9]+-(\d{4}-\d\d-\d\d)(--|$)/.exec(gameId)?.[1];
}
