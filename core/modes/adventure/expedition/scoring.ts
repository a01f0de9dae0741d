import { fingerprint } from '../../../content/fingerprint';
import type { ScorePart, Sequel } from '../../../game/ruleset';
import type { ScoreTable } from '../../../game/scoring';
import { capitalised } from '../../../game/words';
import { memoize } from '../../../memoize';
import { editions } from '../content/editions';
import { SIZES, type Size } from '../position';
import { partsOfScore, playsAlike } from '../scoring';
import { generateExpedition } from './generator/generate';
import type { ExpeditionSetup, Position } from './position';

export function scoreParts(position: Position): ScorePart[] {
  const { daylight } = position;
  return partsOfScore(position, [`${daylight} daylight to spare`, 10 * daylight]);
}

export function expeditionKey(size: Size): string {
  return `expedition-${size}`;
}

/** Every save asks for it, and finding it reads the whole world. */
export const scoreTable = memoize(
  ({ options: { expedition: size }, seed, content }: ExpeditionSetup): ScoreTable =>
    size && playsAlike(content, generateExpedition(seed, size))
      ? { key: expeditionKey(size), label: `${capitalised(size)} expedition` }
      : { key: fingerprint(editions.playOf(content)), label: content.title },
);

export function sequel({ phase }: Position, { options }: ExpeditionSetup): Sequel | undefined {
  const larger = options.expedition && SIZES[SIZES.indexOf(options.expedition) + 1];
  return larger && phase === 'victory'
    ? { label: `Try a ${larger} expedition`, options: { expedition: larger } }
    : undefined;
}
