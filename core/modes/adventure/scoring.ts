import { fingerprint } from '../../content/fingerprint';
import type { ScorePart, Sequel } from '../../game/mode';
import { inPoints, type Score, type Variant } from '../../game/scoring';
import { capitalised, counted } from '../../game/words';
import { memoize } from '../../memoize';
import { builtInWorld } from './content/worlds';
import { editions } from './editions';
import { SIZES, type AdventureSetup, type Options, type Position, type Size } from './position';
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

export function scoreParts({ won, carried, steps, daylight = 0 }: Position): ScorePart[] {
  return [
    ['The goal', 500],
    [`${counted(won.length, 'challenge')} won`, 100 * won.length],
    [`${counted(carried.length, 'word')} on the sword`, 50 * carried.length],
    [`${daylight} daylight to spare`, 10 * daylight],
    [counted(steps, 'step'), -2 * steps],
  ];
}

export function score(position: Position): Score | undefined {
  const points = scoreParts(position).reduce((sum, [, part]) => sum + part, 0);
  return position.phase === 'victory' ? inPoints(Math.max(0, points), -position.steps) : undefined;
}

/** Any other world leads to an expedition, and one that is won to the next size up. */
export function sequel(
  { phase }: Position,
  { options, content }: AdventureSetup,
): Sequel<Options> | undefined {
  if (!isExpedition(content))
    return { label: 'Go on an expedition', options: { expedition: 'small' } };
  const larger = options.expedition && SIZES[SIZES.indexOf(options.expedition) + 1];
  return larger && phase === 'victory'
    ? { label: `Try a ${larger} expedition`, options: { expedition: larger } }
    : undefined;
}

/** An expedition keeps its table when only its prose is mended. Other worlds keep their released keys. */
function keyOf(world: World): string {
  return fingerprint(isExpedition(world) ? editions.playOf(world) : world);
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
