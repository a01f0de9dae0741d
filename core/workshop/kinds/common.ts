import type { Hint } from '../guide';

/** For the keys that every format has. */
export const COMMON_HINTS: Readonly<Record<string, Hint>> = {
  emberhall: { label: 'Kind of file', isTechnical: true },
  version: { label: 'Version of the format', isTechnical: true },
  blurb: { label: 'In a sentence' },
};
