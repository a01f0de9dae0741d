import * as z from 'zod';

/** Older openings are forgotten, and those games are ordered by when they were played. */
const REMEMBERED = 500;

/** For each game, a number that is higher the later it was opened. */
export const openedSchema = z.object({
  version: z.literal(1),
  games: z.array(z.tuple([z.string(), z.number()])),
});
export type Opened = z.infer<typeof openedSchema>;

export function mergeOpened(opened: Opened, other: Opened): Opened {
  const earliestFirst = [...other.games, ...opened.games].sort(([, one], [, two]) => one - two);
  const latestFirst = [...new Map(earliestFirst)].sort(([, one], [, two]) => two - one);
  return { ...opened, games: latestFirst.slice(0, REMEMBERED) };
}

/** The number is the time, unless the clock has been put back since another game was opened. */
export function markOpened(opened: Opened, id: string, now: number): Opened {
  const order = Math.max(now, ...opened.games.map(([, earlier]) => earlier + 1));
  return mergeOpened(opened, { ...opened, games: [[id, order]] });
}
