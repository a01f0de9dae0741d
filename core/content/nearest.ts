import { distance } from 'fastest-levenshtein';
import { folded } from '../game/words';

/** The candidate that takes the fewest edits to reach from `word`. */
function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const edits = distance(folded(word), folded(candidate));
    if (!best || edits < best.edits) best = { candidate, edits };
  }
  return best?.candidate;
}

/** A sentence to end a message with, or nothing when there are no candidates. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const candidate = nearest(word, candidates);
  return candidate === undefined ? '' : ` Did you mean "${candidate}"?`;
}
