import { unaccented } from '../../../content/typed';
import type { Setup } from '../../../game/setup';
import { folded } from '../../../game/words';
import type { RoomOf } from '../content/world';

// A replay judges every guess again, so a change here needs a house rule for the games before it.

const ARTICLE = /^(?:an?|the) (?=.)/;
/** What people say around an answer. None of it could be a second guess. */
const LEAD_IN =
  /^(?:i (?:think|guess|believe|say)|maybe|perhaps|probably|surely|(?:it|that)(?:'?s| is| was| must be)|(?:the |my )?answer(?: is|:)|is it|i'm|i am|(?:you|they)(?:'re| are)|are you)[,:]? (?=.)/;
const AFTERTHOUGHT = /(?<=[^,]),? (?:i (?:think|guess|believe)|of course|maybe|perhaps|please)$/;

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** A whole number below 1,000, without "and" or hyphens. */
function inWords(value: number): string {
  if (value < 20) return UNITS[value] ?? '';
  const [head, rest] =
    value < 100
      ? [TENS[Math.floor(value / 10) - 2] ?? '', value % 10]
      : [`${inWords(Math.floor(value / 100))} hundred`, value % 100];
  return rest === 0 ? head : `${head} ${inWords(rest)}`;
}

/** The ways to read a figure. "3,142" has two, since its comma may mark thousands or a fraction. */
function figuresOf(text: string): string[] {
  const isGrouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
  const isDecimal = /^[+-]?\d*[.,]?\d+$/.test(text) && !(isGrouped && text.endsWith('0'));
  return [isGrouped && text.replaceAll(',', ''), isDecimal && text.replace(',', '.')]
    .filter((figure) => figure !== false)
    .map((figure) => figure.replace(/^\+?(?=\.)/, '0').replace(/^\+|\.0+$|(?<=\.\d*[1-9])0+$/g, ''))
    .map((figure) => (/^(0|[1-9]\d{0,2})$/.test(figure) ? inWords(Number(figure)) : figure));
}

function withoutPunctuation(text: string): string {
  return text.replace(/^["'“„«¿¡ ]+|["'”“»!?.。 ]+$/g, '') || text;
}

function readingsOf(text: string): string[] {
  const bare = withoutPunctuation(withoutPunctuation(text).replace(ARTICLE, ''));
  const words = bare
    .replace(/(?<=\p{L})(?:[-–]|, )(?=\p{L})/gu, ' ')
    .replace(/(?<=\p{L})'/gu, '')
    .replace('hundred and ', 'hundred ');
  return [words, ...figuresOf(bare.replace('−', '-'))];
}

/** The guess as typed, and with less and less of the talk around it. */
function coresOf(guess: string): string[] {
  const whole = withoutPunctuation(guess);
  const core = whole.replace(LEAD_IN, '');
  return [whole, whole.replace(AFTERTHOUGHT, ''), ...(core === whole ? [] : coresOf(core))];
}

/** All that `exact-answers` forgives: "The moon." for "moon". */
function gist(answer: string): string {
  return folded(answer).replace(/^(?:an?|the) (?=.)|(?<=.)[.!]$/g, '');
}

export function solves(
  { answer }: RoomOf<'puzzle'>,
  guess: string,
  { houseRules }: Setup,
): boolean {
  if (answer.some((accepted) => gist(accepted) === gist(guess))) return true;
  if (houseRules?.includes('exact-answers')) return false;
  const accepted = new Set(answer.map(unaccented).flatMap(readingsOf));
  return coresOf(unaccented(guess))
    .flatMap(readingsOf)
    .some((reading) => accepted.has(reading));
}
