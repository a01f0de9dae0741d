// What can be asked of any moment of any game, in the words that its player sees.
import { plain } from '../messages/grammar';
import { COMMON } from '../messages/messages';
import type { Text } from '../messages/text';
import { worded, wordingOf } from '../messages/wording';
import type { Offer, Parsed, Ruleset } from './ruleset';
import { OUTCOME_KINDS, type Outcome } from './scoring';
import type { Phased, Setup } from './setup';
import type { Line } from './story';
import { folded } from './words';

/** One moment of a game, without its history. */
export interface Situation {
  readonly rules: Ruleset;
  readonly setup: Setup;
  readonly position: Phased;
}

/** The chart decides: its resting state is tagged `won`, `lost` or `drawn`. The rules only word it. */
export function outcomeOf({ rules, setup, position }: Situation): Outcome | undefined {
  const { tags } = rules.chart.getStateNodeById(position.phase);
  const kind = OUTCOME_KINDS.find((candidate) => tags.includes(candidate));
  if (!kind) return undefined;
  return { kind, title: worded(rules.endingTitle(position, setup) ?? COMMON.gameOver, setup) };
}

/** A game can have an outcome and still go on, as 2048 does after a win. */
export function isFinished({ rules, setup, position }: Situation): boolean {
  return rules.offers(position, setup).length === 0;
}

export function wordedOffer({ label, detail, ...offer }: Offer<Text>, setup: Setup): Offer {
  const terms = detail && worded(detail, setup);
  return { ...offer, label: worded(label, setup), ...(terms && { detail: terms }) };
}

export function wordedOffers(offers: readonly Offer<Text>[], setup: Setup): Offer[] {
  return offers.map((offer) => wordedOffer(offer, setup));
}

export function offersOf({ rules, setup, position }: Situation): Offer[] {
  return wordedOffers(rules.offers(position, setup), setup);
}

/** Leaves out an author's line that its conditions have emptied. */
export function wordedLines(lines: readonly Line<Text>[], setup: Setup): Line[] {
  return lines
    .map((line) => ({ ...line, text: worded(line.text, setup) }))
    .filter(({ text }) => text !== '');
}

export function parseLine({ rules, setup, position }: Situation, line: string): Parsed<string> {
  const isRewordedAsTyped = ({ label, freeText }: Offer<Text>): boolean => {
    const own = worded(label, setup);
    return !freeText && own !== plain(label) && folded(own) === folded(line);
  };
  // Looked for first, since at a puzzle the rules would take any word of the piece for a guess.
  const named = wordingOf(setup.content) && rules.offers(position, setup).find(isRewordedAsTyped);
  const parsed = named ? { move: named.move } : rules.parse(line, position, setup);
  return 'move' in parsed ? parsed : { refusal: worded(parsed.refusal, setup) };
}
