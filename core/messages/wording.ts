// Puts a piece's words in place of the game's, in the templates and before their values go in.
import { uniq } from 'es-toolkit';
import { capitalised } from '../game/words';
import { plain } from './grammar';
import { preparedTable, type Entry, type Table, type Wording } from './table';
import type { Text } from './text';
import { shown, tokensOf, valueEnds, type Token } from './tokens';

interface Match {
  readonly end: number;
  /** What stood in each numbered slot. */
  readonly values: ReadonlyMap<number, readonly Token[]>;
  /** The entry has the game's own letter case. */
  readonly isExact: boolean;
}

/** A plural that the table never mentions takes its singular's entry, so that no English is left. */
function isWord({ kind, text, singular }: Token, word: string, { words }: Table): boolean {
  if (kind === 'own' || kind === 'settled') return false;
  const lower = text.toLowerCase();
  const form = singular && !words.has(lower) ? singular.toLowerCase() : lower;
  return form === word.toLowerCase();
}

/** One `{1}` may stand for several values in a row, such as a creature's name and its attack. */
function slotEnds(tokens: readonly Token[], start: number): number[] {
  return uniq(
    valueEnds(tokens, start).flatMap((end) => [
      ...(tokens[end]?.text === ' ' && tokens[end + 1]?.kind !== 'figure'
        ? valueEnds(tokens, end + 1)
        : []),
      end,
    ]),
  );
}

function matchAt(
  tokens: readonly Token[],
  start: number,
  [part, ...rest]: Entry['pattern'],
  table: Table,
): Match | undefined {
  if (part === undefined) return { end: start, values: new Map(), isExact: true };
  const token = tokens[start];
  if (typeof part === 'string') {
    if (!token || !isWord(token, part, table)) return undefined;
    const match = matchAt(tokens, start + 1, rest, table);
    return match && { ...match, isExact: match.isExact && shown([token]) === part };
  }
  for (const end of slotEnds(tokens, start)) {
    const match = matchAt(tokens, end, rest, table);
    if (match)
      return { ...match, values: new Map(match.values).set(part, tokens.slice(start, end)) };
  }
  return undefined;
}

/** A name is left alone unless it is itself an entry, as a format's default "the chest" may be. */
function matchOf(
  tokens: readonly Token[],
  start: number,
  entry: Entry,
  table: Table,
): Match | undefined {
  const token = tokens[start];
  return token?.kind === 'own' && token.text.toLowerCase() === entry.key.toLowerCase()
    ? { end: start + 1, values: new Map(), isExact: token.text === entry.key }
    : matchAt(tokens, start, entry.pattern, table);
}

const CAPITALISED = /^\p{Lu}\P{Lu}/u;

/** The author's words begin as the game's did. A capital that the key lacks is kept, as German needs. */
function casedLike(found: string, { key, pattern }: Entry, own: string): string {
  if (typeof pattern[0] === 'number') return own;
  if (CAPITALISED.test(found)) return capitalised(own);
  const isLowered = CAPITALISED.test(key) && CAPITALISED.test(own) && /^\p{Ll}/u.test(found);
  return isLowered ? own.charAt(0).toLowerCase() + own.slice(1) : own;
}

function replacement(
  found: readonly Token[],
  entry: Entry,
  { values }: Match,
  table: Table,
): Token {
  const [first] = found;
  // Each is given out once, so that no table can make a text grow without bound.
  const left = new Map(values);
  const filled = entry.own.replace(/\{(\d)\}/g, (_slot, number: string) => {
    const value = left.get(Number(number)) ?? [];
    left.delete(Number(number));
    // The capital belongs to the sentence, wherever its first value now stands.
    const uncapped = value.map((token) =>
      token === first ? { ...token, hasCapital: false } : token,
    );
    return shown(reworded(uncapped, table));
  });
  const asWritten = first?.hasCapital ? found.with(0, { ...first, hasCapital: false }) : found;
  return {
    text: casedLike(shown(asWritten), entry, filled),
    kind: 'settled',
    slots: first?.slots.filter((slot) => found.at(-1)?.slots.includes(slot)) ?? [],
    hasCapital: first?.hasCapital,
  };
}

/** The longest entry wins, then the one in the same letter case, and nothing is replaced twice. */
function reworded(given: readonly Token[], table: Table): Token[] {
  const tokens = [...given];
  for (const group of table.groups) {
    for (let start = 0; start < tokens.length; start++) {
      const matches = group.flatMap((entry) => {
        const match = matchOf(tokens, start, entry, table);
        return match ? [{ entry, match }] : [];
      });
      const best = matches.find(({ match }) => match.isExact) ?? matches[0];
      if (!best) continue;
      const found = tokens.slice(start, best.match.end);
      tokens.splice(start, found.length, replacement(found, best.entry, best.match, table));
    }
  }
  return tokens;
}

export function wordingOf(content: unknown): Wording | undefined {
  return (content as { wording?: Wording } | null | undefined)?.wording;
}

/** A text as the player sees it, in the words of the piece that is being played. */
export function worded(text: Text, { content }: { readonly content: unknown }): string {
  const wording = wordingOf(content);
  if (!wording) return plain(text);
  const tokens = tokensOf(text);
  const table = preparedTable(wording);
  const present = new Set(
    tokens.flatMap(({ text: word, singular = word }) => [
      word.toLowerCase(),
      singular.toLowerCase(),
    ]),
  );
  // Most entries are ruled out by a word that the text lacks, which is far cheaper than matching.
  const couldMatch = ({ key, pattern }: Entry): boolean =>
    present.has(key.toLowerCase()) ||
    pattern.every((part) => typeof part === 'number' || present.has(part.toLowerCase()));
  return shown(
    reworded(tokens, { ...table, groups: table.groups.filter((group) => group.some(couldMatch)) }),
  );
}
