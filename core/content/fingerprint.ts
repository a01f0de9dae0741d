import { seedRandom } from '../game/random';

/** A short name that changes whenever the value does. */
export function fingerprint(content: unknown): string {
  return seedRandom(JSON.stringify(content))
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

export const FINGERPRINT = /^[0-9a-f]{16}$/;
