import { once } from 'es-toolkit';
import { fingerprint } from '../../../content/fingerprint';
import { mustLoad } from '../../../content/source';
import type { ScoreTable } from '../../../game/scoring';
import { capitalised } from '../../../game/words';
import { memoize } from '../../../memoize';
import { formatWith } from '../content/format';
import text from '../content/the-long-tuesday.yaml?raw';
import type { World } from '../content/world';
import { playsAlike } from '../scoring';
import { check } from './check';
import { generateWorld } from './generator/generate';
import type { AdventureSetup, Options } from './position';

export const longTuesday = once((): World =>
  mustLoad(formatWith(check).load([{ name: 'the-long-tuesday.yaml', text }])),
);

export function builtInWorld({ size }: Options, seed: string): World {
  return size ? generateWorld(seed, size) : longTuesday();
}

/** The fingerprint of every released wording of The Long Tuesday, so that its old games stay in its table. */
const LONG_TUESDAYS = ['abb3581581924469'];

/** Every save asks for it, and finding it reads the whole world. */
export const scoreTable = memoize(
  ({ options: { size }, seed, content }: AdventureSetup): ScoreTable => {
    if (size && playsAlike(content, generateWorld(seed, size)))
      return { key: size, label: `${capitalised(size)} world` };
    const key = fingerprint(content);
    return { key: LONG_TUESDAYS.includes(key) ? 'the-long-tuesday' : key, label: content.title };
  },
);
