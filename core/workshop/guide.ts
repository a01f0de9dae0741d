// What the schema cannot say of a format: what to call its keys, and which of them name each other.
import type { Path, Problem } from '../content/source';
import { capitalised } from '../game/words';
import { groupOf, type Field } from './fields';
import { sortOf, type Keyed } from './values';

export interface Hint {
  readonly label?: string;
  /** In place of the schema's description. */
  readonly help?: string;
  /** What one entry of this list is called. */
  readonly noun?: string;
  /** It holds the names of these things. Names that are no sort of thing exist by being used. */
  readonly names?: string;
  /** Offered beside those names. */
  readonly also?: readonly string[];
  /** The gallery that its words are pictures in. */
  readonly gallery?: string;
  /** Keys of it, or of its entries, that are shown even while they are empty. */
  readonly shown?: readonly string[];
  /** Keys that have a button of their own beside the menu of the rest. */
  readonly offered?: readonly string[];
  /** What it, or a new entry of it, begins as, over the least that the schema asks for. */
  readonly starter?: Keyed | string | number;
  /** The file needs it, but an author seldom does. */
  readonly isTechnical?: true;
  /** Plainer words for its fixed ones. */
  readonly words?: Readonly<Record<string, string>>;
}

/** Things that have a name and a page of their own: rooms, monsters, bosses. */
export interface Sort {
  readonly noun: string;
  readonly plural: string;
  /** The list that holds them, as `sortOf` gives it. */
  readonly list: string;
  /** The key by which others refer to one. */
  readonly id: string;
  /** The key that players see, if that is another. */
  readonly title?: string;
  /** The sorts that share these names are one family, as a raid's two sides are. */
  readonly family?: string;
  /** The looser forms in which a reference is compared, one after the other, if none is exact. */
  readonly comparedAs?: readonly ((name: string) => string)[];
  /** Why the format allows no such name, worded to follow "The name". */
  readonly nameFault?: (name: string) => string | undefined;
  /** It needs more than a name, such as a place on the map, so naming a new one does not make it. */
  readonly isPlaced?: true;
  /** A piece can have none without this key of its own. */
  readonly needs?: string;
}

export interface Guide {
  /** The sort of thing that a condition inside a text names, by its first word. */
  readonly verbs?: Readonly<Partial<Record<string, string>>>;
  readonly field: Field;
  /** By the end of a path without its indexes. The longest match wins. */
  readonly hints: Readonly<Record<string, Hint>>;
  readonly sorts: readonly Sort[];
}

export function hintAt({ hints }: Guide, path: Path): Hint {
  const keys = sortOf(path).split('.');
  const endings = keys.map((_key, index) => keys.slice(index).join('.')).reverse();
  const fitting = endings.filter((ending) => Object.hasOwn(hints, ending));
  return fitting.reduce((hint, ending) => ({ ...hint, ...hints[ending] }), {});
}

/** "multi_attack" and "atLeast" as "Multi attack" and "At least". */
function spelledOut(key: string): string {
  return capitalised(key.replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase());
}

export function labelAt(guide: Guide, path: Path): string {
  return hintAt(guide, path).label ?? spelledOut(sortOf(path).split('.').at(-1) ?? '');
}

export function helpAt(guide: Guide, field: Field, path: Path): string | undefined {
  return hintAt(guide, path).help ?? field.description?.replaceAll('`', '"');
}

export function wordAt(guide: Guide, path: Path, word: string): string {
  const { words = {} } = hintAt(guide, path);
  return (Object.hasOwn(words, word) ? words[word] : undefined) ?? spelledOut(word);
}

/** A problem's message with the keys that it speaks of as the forms label them. */
export function inFormWords(guide: Guide, { message, path = [] }: Problem): string {
  const own = `"${String(path.at(-1))}" `;
  const named = message.startsWith(own)
    ? `"${labelAt(guide, path)}" ${message.slice(own.length)}`
    : message;
  return named
    .replace(/ Add "\w+: [^"]*"\.$/, '')
    .replace(/give it a line such as "daylight: 40"/, 'give it some Daylight on its front page')
    .replace('with "goto" or "end"', 'that leads to a room or to an ending')
    .replace(/ with "goto: [^"]*"/, '');
}

export function nounAt(guide: Guide, path: Path): string {
  return hintAt(guide, path).noun ?? 'entry';
}

/** A first value for a field, with whatever the schema requires of it, over which `given` wins. */
export function starterOf(guide: Guide, field: Field, path: Path, given: Keyed = {}): unknown {
  const { starter } = hintAt(guide, path);
  if (field.kind === 'list') {
    const entry = (): unknown => starterOf(guide, field.entry, [...path, 0]);
    const isChosen = hintAt(guide, path).names !== undefined;
    return Array.from({ length: isChosen ? 0 : field.least }, entry);
  }
  if (starter !== undefined && typeof starter !== 'object') return starter;
  if (field.kind === 'text') return '';
  if (field.kind === 'flag') return true;
  if (field.kind === 'word') return field.fallback ?? field.words[0];
  if (field.kind === 'number')
    return field.fallback ?? Math.max(field.least, Math.min(1, field.most));
  const own = { ...starter, ...given };
  const group = groupOf(field, own);
  const pairs = [...(group?.keys ?? [])].flatMap(([key, inner]): [string, unknown][] => {
    if (key in own) return [[key, own[key]]];
    return group?.required.includes(key) ? [[key, starterOf(guide, inner, [...path, key])]] : [];
  });
  return Object.fromEntries(pairs);
}
