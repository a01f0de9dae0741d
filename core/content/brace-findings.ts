import { listed } from '../game/words';
import { hasLoneBrace, mentionsIn, type Mention } from './braces';
import { didYouMean } from './nearest';
import { quoted } from './place';
import type { Finding } from './schema-findings';
import type { Path } from './source';

/** The names that a verb can be asked of, and what one of them is called. */
interface Askable {
  readonly noun: string;
  readonly names: readonly string[];
}

/** What the braces in one piece's texts may say. */
export interface Vocabulary {
  /** The keys whose texts are filled in. */
  readonly keys: readonly string[];
  readonly figures: readonly string[];
  /** Names that stand for words, and so cannot be compared. */
  readonly words?: readonly string[];
  readonly verbs: ReadonlyMap<string, Askable>;
  /** The form in which a verb's names are compared, if not as they are. */
  readonly compared?: (name: string) => string;
}

/** Each suggestion compares with every name, so only the first few are made. */
const MOST_FINDINGS = 50;

/** The texts that hold a brace, each with the key that it stands under. */
export function bracedTexts(
  value: unknown,
  path: Path = [],
): { text: string; path: Path; key: string }[] {
  if (path[0] === 'wording' || path[0] === 'pictures') return [];
  if (typeof value === 'string') {
    const key = String(path.findLast((step) => typeof step === 'string'));
    return /[{}]/.test(value) ? [{ text: value, path, key }] : [];
  }
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    bracedTexts(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

type Objection = Omit<Finding, 'path'>;

function objectionTo(mention: Mention, vocabulary: Vocabulary): Objection | undefined {
  const { figures, words = [], verbs, compared = (name: string) => name } = vocabulary;
  const advice = (name: string, known: readonly string[]): string =>
    didYouMean(name, known) || ` A text can use ${listed(known.slice(0, 12))}.`;
  if ('name' in mention) {
    const [{ name }, known] = [mention, [...words, ...figures]];
    const message = `${quoted(`{${name}}`)} is shown as typed.`;
    return known.includes(name)
      ? undefined
      : { message: message + advice(name, known), warning: true };
  }
  const { asked, question } = mention;
  if (question && 'sign' in question) {
    const { name } = question;
    return figures.includes(name)
      ? undefined
      : { message: `There is no figure "${name}".${advice(name, figures)}` };
  }
  const askable = question && verbs.get(question.verb);
  if (!question || !askable) {
    const begin = listed(Array.from(verbs.keys(), quoted), 'or');
    return {
      message: `${quoted(`${asked}?`)} is no condition. Begin it with ${begin}, or compare a figure: "${figures[0] ?? ''} < 5?".`,
    };
  }
  const [{ name }, { noun, names }] = [question, askable];
  return names.some((each) => compared(each) === compared(name))
    ? undefined
    : { message: `There is no ${noun} "${name}".${didYouMean(name, names)}` };
}

/** What is wrong between the braces of a piece that has markup. */
export function braceFindings(piece: object, vocabulary: Vocabulary): Finding[] {
  const findings: Finding[] = [];
  for (const { text, path, key } of bracedTexts(piece)) {
    const warn = (message: string): number => findings.push({ path, message, warning: true });
    if (!vocabulary.keys.includes(key)) warn('Braces are shown as typed here.');
    else if (hasLoneBrace(text)) warn('A brace here has no partner, and is shown as typed.');
    else {
      for (const mention of mentionsIn(text)) {
        if (findings.length >= MOST_FINDINGS) return findings;
        const objection = objectionTo(mention, vocabulary);
        if (objection) findings.push({ path, ...objection });
      }
    }
  }
  return findings;
}

/** Conditions and figures that would take effect, in a piece that has not asked for markup. */
export function idleBraces(piece: object, vocabulary: Vocabulary): Finding[] {
  const isSound = (mention: Mention): boolean =>
    'name' in mention
      ? vocabulary.figures.includes(mention.name)
      : mention.question !== undefined &&
        ('sign' in mention.question || vocabulary.verbs.has(mention.question.verb));
  const message =
    'These braces are shown as typed. To fill them in, add "markup: true" at the top.';
  return bracedTexts(piece)
    .filter(({ text, key }) => vocabulary.keys.includes(key) && mentionsIn(text).some(isSound))
    .map(({ path }) => ({ path, message, warning: true }));
}

/** A text that needs only markup is not also told that its braces mean nothing. */
export function withoutRepeats(first: Finding[], others: Finding[]): Finding[] {
  const places = new Set(first.map(({ path }) => path.join()));
  return [...first, ...others.filter(({ path }) => !places.has(path.join()))];
}
