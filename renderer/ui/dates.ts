import { attempt } from 'es-toolkit';

/** The days of the daily games are Gregorian for everyone. */
const CALENDAR = 'gregory';

let locale: string | undefined;
let timeFormat: Intl.DateTimeFormat | undefined;

/** The app ships only English, so the page's own locale says nothing of where the player is. */
export function writeDatesAsIn(systemLocale = ''): void {
  // A system may name one that is no language tag, such as "C" or "en-US@posix".
  const [, known] = attempt(() => Intl.DateTimeFormat.supportedLocalesOf(systemLocale));
  locale = known?.[0];
  timeFormat = undefined;
}

export function dateLocale(): string | undefined {
  return locale;
}

/** In the player's own language and time zone. */
export function formatTime(at: number): string {
  timeFormat ??= new Intl.DateTimeFormat(locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
    calendar: CALENDAR,
  });
  return timeFormat.format(at);
}

/** For a calendar date such as 2027-03-04, which is the same day in every time zone. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locale, {
    ...options,
    timeZone: 'UTC',
    calendar: CALENDAR,
  });
}
