import { fingerprint } from '../../content/fingerprint';
import type { ScorePart, Sequel } from '../../game/mode';
import { inPoints, type Score, type Variant } from '../../game/scoring';
import { capitalised, counted } from '../../game/words';
import { memoize } from '../../memoize';
import { builtInWorld } from './content/worlds';
import { editions } from './editions';
import { SIZES, type AdventureSetup, type Options, type Position, type Size } from './position';
import { isExpedition, roomAt } from './world';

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

export function expeditionKey(size: Size): string {
  return `expedition-${size}`;
}

/** The fingerprint of every released wording of The Long Tuesday, so that its old games stay in its table. */
const LONG_TUESDAYS = ['abb3581581924469'];

/** A generated world is still its seed's after the stock's prose has been mended. */
function isGenerated({ options, seed, content }: AdventureSetup): boolean {
  return editions.playOf(content) === editions.playOf(builtInWorld(options, seed));
}

/** Every save asks for the variant, and finding it reads the whole world. */
export const variant = memoize((setup: AdventureSetup): Variant => {
  const { options, content } = setup;
  const { expedition, size } = options;
  if (expedition && isGenerated(setup))
    return { key: expeditionKey(expedition), label: `${capitalised(expedition)} expedition` };
  if (size && isGenerated(setup)) return { key: size, label: `${capitalised(size)} world` };
  // Worlds that are no expedition keep their released keys.
  const key = fingerprint(isExpedition(content) ? editions.playOf(content) : content);
  return { key: LONG_TUESDAYS.includes(key) ? 'the-long-tuesday' : key, label: content.title };
});
