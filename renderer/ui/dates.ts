let format: Intl.DateTimeFormat | undefined;

/** In the player's own language and time zone. */
export function formatTime(at: number): string {
  format ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return format.format(at);
}
