import { mapKeys } from 'es-toolkit';
// A piece's table of words, made ready for matching.
import * as z from 'zod';
import { textField } from '../content/fields';
import { groupsOf } from '../groups';
import { memoize } from '../memoize';
import { split } from './tokens';

const MOST_ENTRIES = 500;
export const LONGEST_ENTRY = 300;

export const wordingField = z
  .record(textField(LONGEST_ENTRY), textField(LONGEST_ENTRY))
  .refine(
    (table) => Object.keys(table).length <= MOST_ENTRIES,
    `has more than ${MOST_ENTRIES} entries`,
  )
  .optional()
  .describe('Words of the game, each with yours in its place. {1} stands for a name or a figure.');

export type Wording = Readonly<Record<string, string>>;

export interface Entry {
  readonly key: string;
  readonly own: string;
  /** The key's words as they were written, and the number of each slot. */
  readonly pattern: readonly (string | number)[];
}

export interface Table {
  /** Longest first. Those that differ only in letter case are together. */
  readonly groups: readonly (readonly Entry[])[];
  /** Every word of every key, in lower case. */
  readonly words: ReadonlySet<string>;
}

/** The formats' short names for figures, which an entry may use in place of the game's words. */
const SHORT_NAMES: Partial<Record<string, string>> = {
  hp: 'health',
  ap: 'strength',
  dp: 'armour',
  gp: 'gold',
  xp: 'experience',
};

export function spelledOut(key: string): string {
  return key.replace(/\b[hadgx]p\b/gi, (short) => SHORT_NAMES[short.toLowerCase()] ?? short);
}

function patternOf(key: string): Entry['pattern'] {
  return key
    .split(/\{(\d)\}/)
    .flatMap<string | number>((part, place) => (place % 2 === 1 ? Number(part) : split(part)));
}

export const preparedTable = memoize((wording: Wording): Table => {
  const entries = Object.entries({
    ...mapKeys(wording, (_own, key) => spelledOut(key)),
    ...wording,
  })
    .map(([key, own]) => ({ key, own, pattern: patternOf(key) }))
    // A key of slots alone would match every value, itself included.
    .filter(({ pattern }) => pattern.some((part) => typeof part === 'string' && part.trim()))
    .sort((one, other) => other.key.length - one.key.length);
  return {
    groups: groupsOf(entries, ({ key }) => key.toLowerCase()),
    words: new Set(entries.flatMap(({ key }) => split(key.toLowerCase()))),
  };
});
