import { fingerprint } from '../../content/fingerprint';
import { inPoints, type Score, type Variant } from '../../game/scoring';
import { capitalised, counted } from '../../game/words';
import { memoize } from '../../memoize';
import { builtInWorld } from './content/worlds';
import { skeletonOf } from './expedition/skeleton';
import type { AdventureSetup, Position, Size } from './position';
import { isExpedition, roomAt, type World } from './world';

const ENDING_TITLES: Partial<Record<Position['phase'], string>> = {
  victory: 'Home in time for tea',
  defeat: 'Home in a wheelbarrow',
  stranded: 'Too nice to win',
  benighted: 'Overtaken by the dark',
};

export function endingTitle({ phase }: Position): string | undefined {
  return ENDING_TITLES[phase];
}

export function describe(
  { room, carried, daylight }: Position,
  { content }: AdventureSetup,
): string {
  const means =
    daylight === undefined ? counted(carried.length, 'enhancement') : `${daylight} daylight`;
  return `${roomAt(content, room).name}, with ${means}`;
}

export function score({ phase, won, carried, steps, daylight = 0 }: Position): Score | undefined {
  const points = Math.max(
    0,
    500 + 100 * won.length + 50 * carried.length - 2 * steps + 10 * daylight,
  );
  return phase === 'victory' ? inPoints(points, -steps) : undefined;
}

function keyOf(world: World): string {
  return fingerprint(isExpedition(world) ? skeletonOf(world) : world);
}

export function expeditionKey(size: Size): string {
  return `expedition-${size}`;
}

/** Every save asks for the variant, and finding it reads the whole world. */
export const variant = memoize(({ options, seed, content }: AdventureSetup): Variant => {
  const key = keyOf(content);
  if (key !== keyOf(builtInWorld(options, seed))) return { key, label: content.title };
  const { expedition } = options;
  if (expedition)
    return { key: expeditionKey(expedition), label: `${capitalised(expedition)} expedition` };
  return options.size
    ? { key: options.size, label: `${capitalised(options.size)} world` }
    : { key: 'the-long-tuesday', label: content.title };
});
