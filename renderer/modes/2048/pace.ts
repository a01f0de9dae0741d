import { useState } from 'react';

/** At a quicker pace, moving tiles would never come to rest to be read. */
const HURRIED_MS = 150;

/** Whether the latest move came hard on the one before. In a replay, `playedAt` stands still. */
export function useIsHurried(playedAt: number): boolean {
  const [seen, setSeen] = useState({ playedAt, isHurried: false });
  if (seen.playedAt !== playedAt) {
    setSeen({ playedAt, isHurried: Math.abs(playedAt - seen.playedAt) < HURRIED_MS });
  }
  return seen.isHurried;
}
