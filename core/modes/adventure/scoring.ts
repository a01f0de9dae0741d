import { fingerprint } from '../../content/fingerprint';
import { inPoints, type Score, type Variant } from '../../game/scoring';
import { capitalised, counted } from '../../game/words';
import { memoize } from '../../memoize';
import { builtInWorld } from './content/worlds';
import type { AdventureSetup, Position } from './position';
import { roomAt } from './world';

const ENDING_TITLES: Partial<Record<Position['phase'], string>> = {
  victory: 'Home in time for tea',
  defeat: 'Home in a wheelbarrow',
  stranded: 'Too nice to win',
};

export function endingTitle({ phase }: Position): string | undefined {
  return ENDING_TITLES[phase];
}

export function describe({ room, carried }: Position, { content }: AdventureSetup): string {
  return `${roomAt(content, room).name}, with ${counted(carried.length, 'enhancement')}`;
}

export function score({ phase, won, carried, steps }: Position): Score | undefined {
  const points = Math.max(0, 500 + 100 * won.length + 50 * carried.length - 2 * steps);
  return phase === 'victory' ? inPoints(points, -steps) : undefined;
}

/** Every save asks for the variant, and finding it reads the whole world. */
export const variant = memoize(({ options, seed, content }: AdventureSetup): Variant => {
  const key = fingerprint(content);
  if (key !== fingerprint(builtInWorld(options, seed))) return { key, label: content.title };
  return options.size
    ? { key: options.size, label: `${capitalised(options.size)} world` }
    : { key: 'the-long-tuesday', label: content.title };
});
