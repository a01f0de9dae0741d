import { memoize } from '../../../memoize';
import { effectsIn } from '../classic/effects';
import type { Campaign } from './campaign';
/** A piece with nothing that hurts or strengthens its hero, and so no use for health or levels. */
export const isStory = memoize(({ monsters, items, dungeons }: Campaign): boolean => {
  if (monsters.length > 0 || items.some(({ kind }) => kind !== 'key')) return false;
  const effects = dungeons.flatMap(({ rooms }) => rooms.flatMap(effectsIn));
  return effects.every(({ hp, xp, raise }) => !(hp ?? xp ?? raise));
});
