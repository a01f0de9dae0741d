// Plurals and lists are settled here, by library, and the same on every machine: stories are saved as text.
import {
  isLiteralElement,
  isPluralElement,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { memoize } from 'es-toolkit';
import { IntlMessageFormat } from 'intl-messageformat';
import { capitalised, listFormat } from '../game/words';
import { capital, type Message, type Series, type Text } from './text';

/** One level of a text: the game's words, and between them what goes into its slots. */
export type Part = string | { readonly slot: Text };

const formatOf = memoize(
  (template: string) => new IntlMessageFormat(template, 'en-GB', undefined, { ignoreTag: true }),
);

export function elementsOf(template: string): MessageFormatElement[] {
  return formatOf(template).getAst();
}

export function partsOfMessage({ template, values }: Message): Part[] {
  const slots: Record<string, Part | number> = {};
  for (const [name, value] of Object.entries(values)) {
    slots[name] = typeof value === 'number' ? value : { slot: value };
    if (typeof value !== 'number') slots[capitalised(name)] = { slot: capital(value) };
  }
  return formatOf(template)
    .formatToParts<Part>(slots)
    .map(({ value }) => value);
}

export function partsOfSeries(series: Series): Part[] {
  // An author's text can be left empty by its conditions.
  const slots = series.parts.filter((part) => part !== '').map((slot) => ({ slot }));
  if ('separator' in series) {
    return slots.flatMap((slot, place) => (place > 0 ? [series.separator, slot] : [slot]));
  }
  return listFormat(series.conjunction)
    .formatToParts(slots.map((_slot, place) => String(place)))
    .map(({ type, value }) => (type === 'element' ? (slots[Number(value)] ?? '') : value));
}

/** A text in the game's own English. */
export function plain(text: Text): string {
  if (typeof text === 'string') return text;
  if ('typed' in text) return text.typed;
  if ('capitalised' in text) return capitalised(plain(text.capitalised));
  return ('parts' in text ? partsOfSeries(text) : partsOfMessage(text))
    .map((part) => (typeof part === 'string' ? part : plain(part.slot)))
    .join('');
}

function wordsIn(elements: readonly MessageFormatElement[] = []): string[] {
  return elements.filter(isLiteralElement).flatMap(({ value }) => value.match(/\p{L}+/gu) ?? []);
}

/** The words that a template changes with a number, each with its singular. */
export const singularsIn = memoize((template: string): ReadonlyMap<string, string> => {
  const pairs = elementsOf(template)
    .filter(isPluralElement)
    .flatMap(({ options }) => {
      const singulars = wordsIn(options.one?.value);
      return wordsIn(options.other?.value).map(
        (word, place) => [word, singulars[place] ?? word] as const,
      );
    });
  return new Map(pairs.filter(([plural, singular]) => plural !== singular));
});
