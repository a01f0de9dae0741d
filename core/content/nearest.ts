import { distance } from 'fastest-levenshtein';
import { figure, listed } from '../game/words';
import { unaccented } from './typed';

const MOST_LISTED = 20;

const lettersOf = (text: string): string => unaccented(text).replace(/[\p{P}\s]/gu, '');
const sorted = (text: string): string => Array.from(text).sort().join('');

/** A slip of the fingers, two letters swapped, or a word cut short or drawn out. */
function isClose(one: string, other: string, edits: number): boolean {
  const shorter = Math.min(one.length, other.length);
  return (
    edits <= Math.floor(Math.max(one.length, other.length) / 3) ||
    (edits === 2 && sorted(one) === sorted(other)) ||
    (shorter >= 3 && one.slice(0, shorter) === other.slice(0, shorter))
  );
}

/** The candidate that was probably meant by `word`, if one is close enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const written = lettersOf(word.slice(0, 200));
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const letters = lettersOf(candidate);
    const edits = distance(written, letters);
    if (edits < (best?.edits ?? Infinity) && isClose(written, letters, edits)) {
      best = { candidate, edits };
    }
  }
  return best?.candidate;
}

/** A sentence to end a message with: the close candidate, or else what is allowed. */
export function didYouMean(word: string, candidates: Iterable<string>, most = MOST_LISTED): string {
  const all = [...candidates];
  const candidate = nearest(word, all);
  if (candidate !== undefined) return ` Did you mean "${candidate}"?`;
  const rest = all.length > most ? [`one of ${figure(all.length - most)} others`] : [];
  return all.length === 0 ? '' : ` Use ${listed([...all.slice(0, most), ...rest], 'or')}.`;
}
