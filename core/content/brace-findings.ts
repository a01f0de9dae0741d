import { listed } from '../game/words';
import { fillsBraces, mentionsIn, unclosedIn, type Mention, type Question } from './braces';
import { didYouMean } from './nearest';
import { quoted } from './place';
import { heroPlaceholderIn } from './placeholders';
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
  /** Whether the hero has a name for `{hero}` to stand for. */
  readonly hasHero?: true;
  readonly verbs: ReadonlyMap<string, Askable>;
  /** The form in which a verb's names are compared, if not as they are. */
  readonly compared?: (name: string) => string;
}

interface Text {
  readonly text: string;
  readonly path: Path;
  /** The key that it stands under. */
  readonly key: string;
}

/** Each suggestion compares with every name, so only the first few are made. */
const MOST_FINDINGS = 50;

/** These are shown in lists, where there is no hero yet. */
const CREDITS = ['title', 'author', 'blurb'];

/** The texts that hold a brace or a placeholder. */
export function bracedTexts(value: unknown, path: Path = []): Text[] {
  if (path[0] === 'wording' || path[0] === 'pictures') return [];
  if (typeof value === 'string') {
    const key = String(path.findLast((step) => typeof step === 'string'));
    return /[{}]/.test(value) || heroPlaceholderIn(value) ? [{ text: value, path, key }] : [];
  }
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    bracedTexts(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

type Objection = Omit<Finding, 'path'>;

const slip = (message: string): Objection => ({ message, isSlip: true });

function isFigure(name: string, { figures }: Vocabulary): boolean {
  return figures.includes(name) || figures.includes(name.toLowerCase());
}

function isCondition(question: Question | undefined, { verbs }: Vocabulary): question is Question {
  return question !== undefined && ('sign' in question || verbs.has(question.verb));
}

function advice(name: string, { figures, hasHero }: Vocabulary): string {
  const known = [...(hasHero ? ['hero'] : []), ...figures];
  if (known.length === 0) return ' There are no placeholders here.';
  return didYouMean(name, known) || ` A text can use ${listed(known.slice(0, 12))}.`;
}

function objectionToQuestion(question: Question, vocabulary: Vocabulary): Objection | undefined {
  const { verbs, compared = (name: string) => name } = vocabulary;
  const { name } = question;
  if ('sign' in question) {
    const message = `There is no figure "${name}".${advice(name, vocabulary)}`;
    return isFigure(name, vocabulary) ? undefined : slip(message);
  }
  const { noun = '', names = [] } = verbs.get(question.verb) ?? {};
  return names.some((each) => compared(each) === compared(name))
    ? undefined
    : slip(`There is no ${noun} "${name}".${didYouMean(name, names)}`);
}

/** Without `markup: true`, braces that are not much like a condition may well mean themselves. */
function objectionTo(
  mention: Mention,
  vocabulary: Vocabulary,
  hasMarkup: boolean,
): Objection | undefined {
  if ('name' in mention) {
    const { name } = mention;
    const isKnown = isFigure(name, vocabulary) || heroPlaceholderIn(`{${name}}`);
    if (isKnown || !/^\p{L}[\p{L}\d _.-]{0,30}$/u.test(name)) return undefined;
    const message = `${quoted(`{${name}}`)} stands for nothing, and is shown as typed.`;
    return { message: message + advice(name, vocabulary), warning: true };
  }
  const { asked, question } = mention;
  if (isCondition(question, vocabulary)) return objectionToQuestion(question, vocabulary);
  if (!hasMarkup || vocabulary.verbs.size === 0) return undefined;
  const begin = listed(Array.from(vocabulary.verbs.keys(), quoted), 'or');
  return {
    message: `${quoted(`${asked}?`)} is no condition. Begin it with ${begin}, or compare a figure: "${vocabulary.figures[0] ?? ''} < 5?".`,
  };
}

function objectionToHero({ text, path, key }: Text, vocabulary: Vocabulary): Objection | undefined {
  const found = heroPlaceholderIn(text);
  if (!found) return undefined;
  if (!vocabulary.hasHero) {
    return slip(`${quoted(found)} cannot be filled in, as the hero has no name here. Write "you".`);
  }
  const isCredit = path.length === 1 && CREDITS.includes(key);
  return isCredit
    ? slip(`${quoted(found)} cannot be filled in here, before a hero is named. Leave it out.`)
    : undefined;
}

function* objectionsTo(
  { text, key }: Text,
  vocabulary: Vocabulary,
  hasMarkup: boolean,
): Generator<Objection | undefined> {
  const mentions = mentionsIn(text);
  const takesEffect = (mention: Mention): boolean =>
    'name' in mention
      ? isFigure(mention.name, vocabulary)
      : isCondition(mention.question, vocabulary);
  if (!vocabulary.keys.includes(key) && mentions.some(takesEffect)) {
    const keys = listed(vocabulary.keys.slice(0, 4).map(quoted), 'or');
    const where = keys ? `Move them to a text such as ${keys}.` : 'Leave them out.';
    yield slip(`Figures and conditions cannot be filled in here. ${where}`);
  } else if (unclosedIn(text).some((question) => isCondition(question, vocabulary))) {
    yield slip('A condition here is never closed. Add } where it ends.');
  } else for (const mention of mentions) yield objectionTo(mention, vocabulary, hasMarkup);
}

/** What is wrong between the braces of a piece. */
export function braceFindings(
  piece: { readonly markup?: boolean | undefined },
  vocabulary: Vocabulary,
): Finding[] {
  const findings: Finding[] = [];
  for (const text of fillsBraces(piece) ? bracedTexts(piece) : []) {
    const toHero = objectionToHero(text, vocabulary);
    for (const objection of toHero ? [toHero] : objectionsTo(text, vocabulary, !!piece.markup)) {
      if (objection && findings.push({ path: text.path, ...objection }) === MOST_FINDINGS) {
        return findings;
      }
    }
  }
  return findings;
}
