// A text as a row of words and slots, which is what a piece's wording is matched against.
import { uniq } from 'es-toolkit';
import { capitalised } from '../game/words';
import { partsOfMessage, partsOfSeries, singularsIn } from './grammar';
import type { Text } from './text';

export interface Token {
  readonly text: string;
  /** Only a `word` or a `figure` is the game's. A `settled` one has had its words replaced, or never may. */
  readonly kind: 'word' | 'figure' | 'own' | 'settled';
  /** The slots that it lies in, outermost first. Each is known by its identity. */
  readonly slots: readonly object[];
  readonly hasCapital?: boolean;
  /** For a plural. */
  readonly singular?: string | undefined;
}

/** A run of letters, a figure, or any other single character. */
export function split(words: string): string[] {
  return words.match(/\p{L}+|\d+(?:,\d{3})*(?!\d)|./gsu) ?? [];
}

export function tokensOf(text: Text, slots: readonly object[] = []): Token[] {
  if (typeof text === 'string') return text ? [{ text, kind: 'own', slots }] : [];
  if ('typed' in text) return [{ text: text.typed, kind: 'settled', slots }];
  if ('capitalised' in text) {
    const [first, ...rest] = tokensOf(text.capitalised, slots);
    return first ? [{ ...first, hasCapital: true }, ...rest] : [];
  }
  const singulars = 'parts' in text ? undefined : singularsIn(text.template);
  const wordOf = (word: string): Token => ({
    text: word,
    kind: /^\d/.test(word) ? 'figure' : 'word',
    slots,
    singular: singulars?.get(word),
  });
  // Sentences that merely follow each other are no slots, so that `{1}` never swallows one.
  const isRun = 'separator' in text && text.separator.trim() === '';
  return ('parts' in text ? partsOfSeries(text) : partsOfMessage(text)).flatMap((part) =>
    typeof part === 'string'
      ? split(part).map(wordOf)
      : tokensOf(part.slot, isRun ? slots : [...slots, part]),
  );
}

/** A Spanish sentence has its capital after an opening mark. */
function asSentence(text: string): string {
  return text.replace(/[^¡¿]/u, capitalised);
}

export function shown(tokens: readonly Token[]): string {
  return tokens.map(({ text, hasCapital }) => (hasCapital ? asSentence(text) : text)).join('');
}

/** Where a value that begins at `start` could end, the furthest first. */
export function valueEnds(tokens: readonly Token[], start: number): number[] {
  const first = tokens[start];
  if (!first) return [];
  const begun = first.slots.filter((slot) => !tokens[start - 1]?.slots.includes(slot));
  const ends = begun.map((slot) => tokens.findLastIndex(({ slots }) => slots.includes(slot)) + 1);
  return uniq([...ends, ...(first.kind === 'word' ? [] : [start + 1])]);
}
