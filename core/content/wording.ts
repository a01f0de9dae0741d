// A piece's table of words, by which it replaces the engine's own with its theme or its language.
import * as z from 'zod';
import type { Mode, Offer, Phased, Setup } from '../game/mode';
import type { Line } from '../game/story';
import { capitalised, folded } from '../game/words';
import { memoize } from '../memoize';
import { textField } from './fields';

const MOST_ENTRIES = 500;

export const wordingField = z
  .record(textField(300), textField(300))
  .refine(
    (table) => Object.keys(table).length <= MOST_ENTRIES,
    `has more than ${MOST_ENTRIES} entries`,
  )
  .optional()
  .describe('Words of the game, each with yours in its place. {1} stands for a name or a figure.');

/** The keys that hold the author's own words, which are never replaced. */
const OWN_KEYS = new Set([
  ...['name', 'title', 'text', 'again', 'say', 'label', 'about', 'tells', 'story', 'intro'],
  ...['description', 'word', 'chest', 'question', 'joke', 'pleased', 'hint', 'insult'],
  ...['attacks', 'loses', 'wins', 'shut', 'ending', 'item', 'key'],
]);

/** While a text is reworded, each part that is settled stands as one letter of no alphabet. */
const FIRST_MASK = 0xf0000;
const MASK = '[\\u{F0000}-\\u{FFFFD}]';
const MASKS = new RegExp(MASK, 'gu');
/** What `{1}` matches: a run of the author's words, or a figure. It never gives back what it has taken. */
const SLOT = `(${MASK}(?: ${MASK})*(?! ?${MASK})|\\d+(?:,\\d{3})*(?!\\d))`;
const NUMBERED = /\{(\d)\}/g;

/** An author's text reaches the story in pieces, between its lines and its markup. */
const PLACEHOLDER_MARKS = /\{[^{}?]*[}?]|[{}|*\n]/;

function ownTextsIn(value: unknown, isOwn = false): string[] {
  if (typeof value === 'string') return isOwn ? value.split(PLACEHOLDER_MARKS) : [];
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    key === 'wording' || key === 'pictures' ? [] : ownTextsIn(inner, isOwn || OWN_KEYS.has(key)),
  );
}

function patternOf(phrase: string): RegExp {
  const literal = phrase
    .split(/\{\d\}/)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const [before, after] = [/^\p{L}/u.test(phrase), /\p{L}$/u.test(phrase)];
  return new RegExp(
    `${before ? '(?<!\\p{L})' : ''}${literal.join(SLOT)}${after ? '(?!\\p{L})' : ''}`,
    'giu',
  );
}

const longestFirst = (one: string, other: string): number => other.length - one.length;

function tableOf({ content }: Setup): Readonly<Record<string, string>> | undefined {
  return (content as { wording?: Record<string, string> } | null | undefined)?.wording;
}

/** One that the table lists is not spared: a format's defaults, such as "the chest", are among them. */
const ownTextsOf = memoize((setup: Setup) => {
  const listed = new Set(Object.keys(tableOf(setup) ?? {}).map((key) => key.toLowerCase()));
  const texts = ownTextsIn([setup.content, setup.options]).map((text) => text.trim().toLowerCase());
  return [...new Set(texts)]
    .filter((text) => /\p{L}/u.test(text) && !listed.has(text))
    .sort(longestFirst);
});

class Masked {
  readonly #hidden: string[] = [];
  text: string;

  constructor(text: string, setup: Setup) {
    this.text = text.replace(MASKS, '\uFFFD');
    // The engine quotes only what an author or a player has written, such as a guess.
    this.text = this.text.replace(/(?<=“)[^“”]+(?=”)/g, (found) => this.hide(found));
    const lower = text.toLowerCase();
    for (const own of ownTextsOf(setup).filter((each) => lower.includes(each))) {
      this.text = this.text.replace(patternOf(own), (found) => this.hide(found));
    }
  }

  hide(part: string): string {
    return String.fromCodePoint(FIRST_MASK + this.#hidden.push(this.shown(part)) - 1);
  }

  shown(part = this.text): string {
    return part.replace(
      MASKS,
      (mask) => this.#hidden[(mask.codePointAt(0) ?? 0) - FIRST_MASK] ?? '',
    );
  }
}

const entriesOf = memoize((table: Readonly<Record<string, string>>) =>
  Object.entries(table)
    .sort(([one], [other]) => longestFirst(one, other))
    .map(([phrase, own]) => ({
      ...{ phrase, own, pattern: patternOf(phrase) },
      numbers: Array.from(phrase.matchAll(NUMBERED), ([, number]) => number),
    })),
);

const CAPITALISED = /^\p{Lu}\P{Lu}/u;

/** The author's words begin as the engine's did. A capital that the entry's key lacks is kept, as German needs. */
function casedLike(found: string, phrase: string, own: string): string {
  if (CAPITALISED.test(found)) return capitalised(own);
  const isLowered = CAPITALISED.test(phrase) && CAPITALISED.test(own) && /^\p{Ll}/u.test(found);
  return isLowered ? own.charAt(0).toLowerCase() + own.slice(1) : own;
}

/** A text of the engine's, in the piece's words. The longest entry wins, and nothing is replaced twice. */
export function reworded(text: string, setup: Setup): string {
  const table = tableOf(setup);
  if (!table) return text;
  const masked = new Masked(text, setup);
  for (const { phrase, own, pattern, numbers } of entriesOf(table)) {
    masked.text = masked.text.replace(pattern, (found: string, ...slots: unknown[]) => {
      // Each is given out once, so that no table can make a text grow without bound.
      const left = new Map(numbers.map((number, place) => [number, String(slots[place])]));
      const filled = own.replace(NUMBERED, (_slot, number: string) => {
        const part = left.get(number) ?? '';
        left.delete(number);
        return part;
      });
      return masked.hide(casedLike(found, phrase, filled));
    });
  }
  return masked.shown();
}

/** The engine's sentences in a text, as keys for the table. */
export function phrasesIn(text: string, setup: Setup): string[] {
  const sentences = new Masked(text, setup).text.split(/(?<=[.!?])\s+/);
  return sentences.flatMap((sentence) => {
    let slots = 0;
    const phrase = sentence.replace(new RegExp(SLOT, 'gu'), () => `{${++slots}}`);
    return /\p{L}/u.test(phrase) && slots < 10 ? [phrase] : [];
  });
}

export function rewordedOffer(offer: Offer, setup: Setup): Offer {
  const [label, detail] = [offer.label, offer.detail].map((text) => text && reworded(text, setup));
  return label === offer.label && detail === offer.detail
    ? offer
    : { ...offer, label: label ?? offer.label, ...(detail && { detail }) };
}

/** A terminal's menu marks its keys as "(W)est", which becomes "(W) Oeste". */
function rewordedMenu(menu: string, setup: Setup): string {
  return reworded(menu, setup).replace(
    /\((\p{Lu})\)(\p{L}+)/gu,
    (entry, key: string, rest: string) => {
      const own = reworded(key + rest, setup);
      return own === key + rest ? entry : `(${key}) ${own}`;
    },
  );
}

/** The mode, with its story, its offers and its terminal in the words of whichever piece it plays. */
export function withWording<Options, Content, Position extends Phased, Happening>(
  mode: Mode<Options, Content, Position, Happening>,
): Mode<Options, Content, Position, Happening> {
  const told = (lines: Line[], setup: Setup): Line[] =>
    lines.map((line) => ({ ...line, text: reworded(line.text, setup) }));
  const { terminal } = mode;
  const recount = mode.recount?.bind(mode);
  return {
    ...mode,
    ...(recount && { recount: (happened, setup) => told(recount(happened, setup), setup) }),
    narrate: (happening, setup) => told(mode.narrate(happening, setup), setup),
    offers: (position, setup) =>
      mode.offers(position, setup).map((offer) => rewordedOffer(offer, setup)),
    parse(line, position, setup) {
      // Looked for first, since at a puzzle the mode would take any word of the piece for a guess.
      const named = (tableOf(setup) ? mode.offers(position, setup) : []).find(
        ({ label, freeText }) =>
          !freeText &&
          reworded(label, setup) !== label &&
          folded(reworded(label, setup)) === folded(line),
      );
      const parsed = named ? { move: named.move } : mode.parse(line, position, setup);
      return 'move' in parsed ? parsed : { refusal: reworded(parsed.refusal, setup) };
    },
    endingTitle(position, setup) {
      const title = mode.endingTitle(position, setup);
      return title && reworded(title, setup);
    },
    terminal: {
      ...terminal,
      status: (position, setup) =>
        terminal.status(position, setup).map((line) => reworded(line, setup)),
      question: (position, setup) => rewordedMenu(terminal.question(position, setup), setup),
    },
  };
}
