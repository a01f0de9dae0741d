// What a game says is kept as templates and their values, and becomes a string only when it is shown.
import { mapValues, pick } from 'es-toolkit';

/** A string is said as it stands: a name, or an author's own prose. The rest are the game's words. */
export type Text = string | Message | Series | Capitalised | Typed;

export interface Message {
  /** In ICU's syntax. `{Name}` is the value `name` with a capital. */
  readonly template: string;
  readonly values: Readonly<Record<string, Text | number>>;
}

export type Series =
  | { readonly parts: readonly Text[]; readonly separator: string }
  | { readonly parts: readonly Text[]; readonly conjunction: 'and' | 'or' };

interface Capitalised {
  readonly capitalised: Text;
}

interface Typed {
  readonly typed: string;
}

type Example = Readonly<Record<string, string | number>>;
type ValuesLike<Given extends Example> = {
  readonly [Name in keyof Given]: Given[Name] extends number ? number : Text;
};

export interface Template<Values> {
  (values: Values): Message;
  readonly example: Message;
}

/** Words of the game that take no values. */
export function phrase(words: string): Message {
  return { template: words, values: {} };
}

/** For names of the rules that are also shown, such as a monster's moves. */
export function phrases<Name extends string>(names: readonly Name[]): Record<Name, Message> {
  return Object.fromEntries(names.map((name) => [name, phrase(name)])) as Record<Name, Message>;
}

/** The example gives each value its type, and is what the workshop shows an author. */
export function template<Given extends Example>(
  words: string,
  example: Given,
): Template<ValuesLike<Given>> {
  const names = Object.keys(example);
  // Only the named values are taken, so a happening can be given whole.
  const filled = (given: Message['values']): Message => ({
    template: words,
    values: pick(given, names),
  });
  return Object.assign(filled, { example: filled(example) });
}

/** So that a part can be written as `condition && part`. */
type Optional = Text | false | 0 | undefined;

function present(parts: readonly Optional[]): Text[] {
  return parts.filter((part): part is Text => Boolean(part));
}

/** Of no parts, this and `listOf` make the empty string. */
export function joined(parts: readonly Optional[], separator = ' '): Text {
  const some = present(parts);
  return some.length > 0 ? { parts: some, separator } : '';
}

/** "a, b and c". */
export function listOf(parts: readonly Optional[], conjunction: 'and' | 'or' = 'and'): Text {
  const some = present(parts);
  return some.length > 0 ? { parts: some, conjunction } : '';
}

export function capital(text: Text): Text {
  return text && { capitalised: text };
}

/** What a player has typed, which neither a piece's words nor its braces may change. */
export function asTyped(text: string): Text {
  return { typed: text };
}

/** Changes every name and piece of an author's prose within a text. */
export function withOwnText(text: Text, change: (own: string) => string): Text {
  if (typeof text === 'string') return change(text);
  if ('typed' in text) return text;
  if ('capitalised' in text) return capital(withOwnText(text.capitalised, change));
  if ('parts' in text)
    return { ...text, parts: text.parts.map((part) => withOwnText(part, change)) };
  const values = mapValues(text.values, (value) =>
    typeof value === 'number' ? value : withOwnText(value, change),
  );
  return { ...text, values };
}

/** Variety without the dice, which belong to the rules. */
export function inTurn(texts: readonly Text[], turn: number): Text {
  return texts[turn % texts.length] ?? '';
}

const ASIDE = template('{text} ({aside})', { text: '', aside: '' });
const SENTENCE = template('{text}.', { text: '' });

/** "Tonic (heals 8)", or the first alone where there is nothing to add. */
export function withAside(text: Text, aside: Text | false | undefined): Text {
  return aside ? ASIDE({ text, aside }) : text;
}

export function withFullStop(text: Text): Text {
  return SENTENCE({ text });
}
