import { seedRandom } from '../game/random';

/** A short name for content, so that an edited file gets a table of best scores of its own. */
export function fingerprint(content: unknown): string {
  return seedRandom(JSON.stringify(content))
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}
