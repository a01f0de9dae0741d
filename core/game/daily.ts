import type { Mode } from './mode';

/** The local date, as 2027-03-04. */
export function calendarDate(day: Date): string {
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** The same for everyone whose calendar shows that date. */
export function dailyIdentity(mode: Mode, day: Date): { id: string; seed: string; name: string } {
  const date = calendarDate(day);
  return { id: `daily-${mode.id}-${date}`, seed: `daily-${date}`, name: `Daily game, ${date}` };
}
