import { memoize } from '../memoize';
/** A word with a rule behind it, which explains itself wherever it stands. */
export interface Term {
  readonly name: string;
  readonly meaning: string;
  /** The ways in which it is written, if not just its name with or without an s. */
  readonly forms?: readonly string[];
}

export interface Stretch {
  readonly text: string;
  readonly term?: Term | undefined;
}

const indexOf = memoize((glossary: readonly Term[]) => {
  const terms = new Map(
    glossary.flatMap((term) =>
      (term.forms ?? [term.name, `${term.name}s`]).map(
        (form) => [form.toLowerCase(), term] as const,
      ),
    ),
  );
  const longestFirst = [...terms.keys()].sort((one, other) => other.length - one.length);
  return { terms, pattern: new RegExp(`(?<!\\p{L})(${longestFirst.join('|')})(?!\\p{L})`, 'iu') };
});

/** "Sly and Slyer" is a place, and says nothing of slyness. */
const OPENS_A_NAME = /^\p{Lu}\p{L}*(?: and| of)? \p{Lu}/u;

/** A text cut at the first mention of each term. */
export function withTerms(text: string, glossary: readonly Term[]): Stretch[] {
  if (glossary.length === 0) return [{ text }];
  const { terms, pattern } = indexOf(glossary);
  const met = new Set<Term | undefined>();
  return text.split(pattern).map((part, place, parts) => {
    const isTerm = place % 2 === 1 && !OPENS_A_NAME.test(part + (parts[place + 1] ?? ''));
    const term = isTerm ? terms.get(part.toLowerCase()) : undefined;
    const isFirst = !met.has(term);
    met.add(term);
    return { text: part, term: isFirst ? term : undefined };
  });
}
