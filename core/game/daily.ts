import type { Mode } from './mode';

/** The same for everyone whose calendar shows that date. */
export function dailyIdentity(mode: Mode, day: Date): { id: string; seed: string; name: string } {
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  return { id: `daily-${mode.id}-${date}`, seed: `daily-${date}`, name: `Daily game, ${date}` };
}
