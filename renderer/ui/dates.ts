let format: Intl.DateTimeFormat | undefined;

/** In the player's own language and time zone. */
export function formatTime(at: number): string {
  format ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return format.format(at);
}

/** For a calendar date such as 2027-03-04, which is the same day in every time zone. */
export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(undefined, { ...options, timeZone: 'UTC' });
}
