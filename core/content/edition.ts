import { folded } from '../game/words';
import { textField } from './fields';

/** What any file may say about itself, beside its title. */
export const creditsShape = {
  author: textField(60).optional().describe('Who wrote it.'),
  blurb: textField(200).optional().describe('A sentence for the list of games.'),
};

interface Credits {
  readonly title: string;
  readonly author?: string | undefined;
  readonly blurb?: string | undefined;
}

/** What the shelf needs to know of the content that players write for a mode. */
export interface Editions<Content> {
  credits(content: Content): Credits;
  /** All that bears on play. Two contents for which it is equal are one edition. */
  playOf(content: Content): unknown;
  /** One file that loads back to this content. */
  write(content: Content): string;
}

interface Wording {
  /** Keys that hold only words or looks. */
  readonly words: readonly string[];
  /** Keys whose words do not matter, though it matters that they are there. */
  readonly flags?: readonly string[];
  /** Keys that refer to something by its name, which stands for its place in `names`. */
  readonly references?: { readonly keys: readonly string[]; readonly names: readonly string[] };
}

const LOOKS = ['title', 'markup', 'wording', 'pictures', 'image', 'backdrop'];

/** The content as text, less its words. A key that is not listed counts as play. */
export function withoutWords(content: unknown, { words, flags, references }: Wording): string {
  const dropped = new Set([...LOOKS, ...Object.keys(creditsShape), ...words]);
  const places = new Map(references?.names.map((name, place) => [folded(name), place]));
  const placeOf = (name: unknown): unknown => places.get(folded(String(name))) ?? name;
  return JSON.stringify(content, (key, value: unknown) => {
    if (value === undefined || dropped.has(key)) return undefined;
    if (flags?.includes(key)) return true;
    return references?.keys.includes(key) ? [value].flat().map(placeOf) : value;
  });
}
