// All that a game can say, as the keys that an author writes for it.
import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { uniqBy } from 'es-toolkit';
import type { Finding } from '../content/schema-findings';
import { capitalised } from '../game/words';
import { elementsOf, plain, singularsIn } from './grammar';
import { COMMON } from './messages';
import { preparedTable, spelledOut, type Wording } from './table';
import type { Message } from './text';
import { wordingOf } from './wording';

/** A game's phrases and templates, grouped in any way. */
export type Catalogue =
  | Message
  | { (values: never): Message; readonly example: Message }
  | readonly Catalogue[]
  | { readonly [name: string]: Catalogue };

export interface Phrase {
  /** "{1} is shut." */
  readonly key: string;
  /** "The tin is shut." */
  readonly example: string;
}

function isMessage(catalogue: Catalogue): catalogue is Message {
  return 'template' in catalogue && typeof catalogue.template === 'string';
}

function examplesIn(catalogue: Catalogue): Message[] {
  if (typeof catalogue === 'function') return [catalogue.example];
  return isMessage(catalogue)
    ? [catalogue]
    : Object.values<Catalogue>(catalogue).flatMap(examplesIn);
}

/** The game's words, or the example's value for a slot. */
type Piece = string | { readonly value: string };

/** One row of pieces for each way that the plurals can fall. */
function formsOf(
  elements: readonly MessageFormatElement[],
  message: Message,
  count = '',
): Piece[][] {
  const [element, ...rest] = elements;
  if (!element) return [[]];
  const valueOf = (name: string): string => {
    const key = name.charAt(0).toLowerCase() + name.slice(1);
    const value = message.values[key] ?? '';
    const words = typeof value === 'number' ? String(value) : plain(value);
    return key === name ? words : capitalised(words);
  };
  const headsOf = (): Piece[][] => {
    if (isLiteralElement(element)) return [[element.value]];
    if (isPoundElement(element)) return [[{ value: count }]];
    if (!isPluralElement(element)) return [[{ value: valueOf(element.value) }]];
    return Object.entries(element.options).flatMap(([form, { value }]) =>
      formsOf(value, message, form === 'one' ? '1' : valueOf(element.value)),
    );
  };
  const tails = formsOf(rest, message, count);
  return headsOf().flatMap((head) => tails.map((tail) => [...head, ...tail]));
}

function sentencesOf(pieces: readonly Piece[]): Piece[][] {
  const sentences: Piece[][] = [[]];
  for (const piece of pieces) {
    const [first = '', ...others] =
      typeof piece === 'string' ? piece.split(/(?<=[.!?])\s+/) : [piece];
    sentences.at(-1)?.push(first);
    sentences.push(...others.map((other) => [other]));
  }
  return sentences;
}

function phraseOf(sentence: readonly Piece[]): Phrase {
  let slots = 0;
  return {
    key: sentence.map((piece) => (typeof piece === 'string' ? piece : `{${++slots}}`)).join(''),
    example: sentence.map((piece) => (typeof piece === 'string' ? piece : piece.value)).join(''),
  };
}

/** Each sentence of each template, in its singular and its plural. */
export function phrasesOf(catalogue: Catalogue): Phrase[] {
  const phrases = examplesIn(catalogue)
    .flatMap((message) => formsOf(elementsOf(message.template), message))
    .flatMap(sentencesOf)
    .map(phraseOf);
  return uniqBy(phrases, ({ key }) => key).filter(({ key }) => /\p{L}/u.test(key));
}

/** An entry with a word that the game never says, and that is no text of the piece's own, is a slip. */
function idleEntries(content: unknown, wording: Wording, catalogue: Catalogue): Finding[] {
  const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const known = new Set(phrasesOf([catalogue, COMMON]).flatMap(({ key }) => wordsIn(key)));
  const own = JSON.stringify({ ...(content as object), wording: undefined }).toLowerCase();
  return Object.keys(wording).flatMap((key) => {
    const stray = wordsIn(spelledOut(key)).find((word) => !known.has(word));
    if (stray === undefined || own.includes(JSON.stringify(key.toLowerCase()))) return [];
    return [
      {
        path: ['wording', key],
        message: `This entry is never used: the game does not say "${stray}".`,
        warning: true,
      },
    ];
  });
}

/** Asks for the plural of each word that a piece has replaced only in the singular. */
function missingPlurals(wording: Wording, catalogue: Catalogue): Finding[] {
  const { words } = preparedTable(wording);
  const pairs = new Map(
    examplesIn(catalogue).flatMap(({ template }) => [...singularsIn(template)]),
  );
  return [...pairs].flatMap(([plural, singular]) => {
    const key = Object.keys(wording).find((each) => each.toLowerCase() === singular);
    if (key === undefined || words.has(plural)) return [];
    const message = `What is the plural of "${wording[key] ?? ''}"? Add an entry for "${plural}". Until then the game says "2 ${wording[key] ?? ''}".`;
    return [{ path: ['wording', key], message, warning: true }];
  });
}

function emptySlots(wording: Wording): Finding[] {
  return Object.entries(wording).flatMap(([key, own]) => {
    const slot = own.match(/\{\d\}/g)?.find((each) => !key.includes(each));
    return slot
      ? [
          {
            path: ['wording', key],
            message: `There is no ${slot} in "${key}", so nothing could stand there.`,
            warning: true,
          },
        ]
      : [];
  });
}

export function wordingFindings(content: unknown, catalogue: Catalogue): Finding[] {
  const wording = wordingOf(content);
  return wording
    ? [
        ...idleEntries(content, wording, catalogue),
        ...emptySlots(wording),
        ...missingPlurals(wording, catalogue),
      ]
    : [];
}
