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
  { id: slot }: Pick<ModeName, 'id'>,
  day: Date | string,
): { id: string; seed: string; name: string } {
  const date = typeof day === 'string' ? day : calendarDate(day);
  return { id: `daily-${slot}-${date}`, seed: `daily-${date}`, name: `Daily game, ${date}` };
}

/** Nothing for a game that is no daily one. A copy has the same seed, but another id. */
export function dateOfDaily(gameId: string): string | undefined {
  return /^daily-[a-z0-9]+-(\d{4}-\d\d-\d\d)(--|$)/.exec(gameId)?.[1];
}

/** Which of a day's games a result is of: one of Today's, or else its mode's. */
export function slotOf({
  gameId,
  mode,
}: {
  readonly gameId: string;
  readonly mode: string;
}): string {
  return /^daily-([a-z0-9]+)-/.exec(gameId)?.[1] ?? mode;
}

export interface ShortGame {
  /** Its slot, which names its games. */
  readonly id: string;
  readonly modeId: string;
  readonly title: string;
  /** From Monday to Sunday. */
  readonly week: readonly object[];
}

const PUZZLE_WEEK = [800, 950, 1100, 1250, 1400, 1600, 1800].map((puzzle) => ({ puzzle }));

export const TODAY: readonly ShortGame[] = [
  { id: 'puzzle', modeId: 'raid', title: 'Raid', week: PUZZLE_WEEK },
  { id: 'lock', modeId: '2048', title: 'Lock', week: PUZZLE_WEEK },
  {
    id: 'troll',
    modeId: 'troll',
    title: 'Gauntlet',
    week: [1, 1, 1, 2, 2, 3, 3].map((tier) => ({ rules: 'gauntlet', tier })),
  },
];

/** Nothing for a slot that is not one of Today's. */
export function optionsOfToday(slot: string, date: string): object | undefined {
  return TODAY.find(({ id }) => id === slot)?.week[(new Date(date).getUTCDay() + 6) % 7];
}
