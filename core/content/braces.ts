// Figures and conditions inside an author's text: "{bells} {bells = 1? bell | bells}".
import { isEqual } from 'es-toolkit';

/** A whole pair of braces is a list of what lies between them. */
type Part = string | Part[];

/** `has key`, or `bells >= 3`. */
export type Question =
  | { readonly verb: string; readonly name: string }
  | { readonly sign: Sign; readonly name: string; readonly than: number };

/** What a text can ask of the game. Each gives nothing for a name or a verb that it does not know. */
export interface Facts {
  figure(name: string): number | undefined;
  holds(verb: string, name: string): boolean | undefined;
}

const SIGNS = {
  '>=': (one: number, other: number) => one >= other,
  '<=': (one: number, other: number) => one <= other,
  '>': (one: number, other: number) => one > other,
  '<': (one: number, other: number) => one < other,
  '=': (one: number, other: number) => one === other,
};
type Sign = keyof typeof SIGNS;

/** Braces that ask for something known are filled in, unless a piece says `markup: false`. */
export function fillsBraces({ markup }: { readonly markup?: boolean | undefined }): boolean {
  return markup !== false;
}

/** A brace without its partner is only text. */
function partsOf(text: string): Part[] {
  const outer: Part[][] = [];
  let parts: Part[] = [];
  for (const token of text.split(/([{}|])/)) {
    const around = token === '}' ? outer.pop() : undefined;
    if (token === '{') outer.push(parts);
    if (around) around.push(parts);
    if (token === '{' || around) parts = around ?? [];
    else parts.push(token);
  }
  return outer.reduceRight((inner, around) => [...around, '{', ...inner], parts);
}

function questionOf(asked: string): Question | undefined {
  const [, figure, sign, than] = /^([^<>=]+)([<>]=?|=)\s*(\d+)$/.exec(asked) ?? [];
  if (figure) return { name: figure.trim(), sign: sign as Sign, than: Number(than) };
  const [, verb, name] = /^(\S+)\s+(\S.*)$/s.exec(asked) ?? [];
  return verb && name ? { verb: verb.toLowerCase(), name } : undefined;
}

/** What stands before the question mark, and the words for yes and for no. */
function conditionOf([head, ...rest]: Part[]):
  { asked: string; yes: Part[]; no: Part[] } | undefined {
  if (typeof head !== 'string' || !head.includes('?')) return undefined;
  const mark = head.indexOf('?');
  const words = [head.slice(mark + 1), ...rest];
  const bar = words.includes('|') ? words.indexOf('|') : words.length;
  const asked = head.slice(0, mark).trim().normalize();
  return { asked, yes: words.slice(0, bar), no: words.slice(bar + 1) };
}

function figureOf(name: string, facts: Facts): number | undefined {
  return facts.figure(name) ?? facts.figure(name.toLowerCase());
}

function answerTo(question: Question | undefined, facts: Facts): boolean | undefined {
  if (!question) return undefined;
  if ('verb' in question) return facts.holds(question.verb, question.name);
  const figure = figureOf(question.name, facts);
  return figure === undefined ? undefined : SIGNS[question.sign](figure, question.than);
}

function nameIn([only, ...rest]: Part[]): string | undefined {
  return typeof only === 'string' && rest.length === 0 ? only.trim().normalize() : undefined;
}

/** Marks where a condition left nothing, so that the spaces around it can close up. */
const GAP = '\uFFFF';

function told(parts: readonly Part[], facts: Facts): string {
  const tell = (part: Part): string => {
    if (typeof part === 'string') return part;
    const condition = conditionOf(part);
    const name = nameIn(part);
    const answer = condition && answerTo(questionOf(condition.asked), facts);
    if (condition && answer !== undefined) {
      return told(answer ? condition.yes : condition.no, facts).trim() || GAP;
    }
    const figure = name === undefined ? name : figureOf(name, facts);
    return String(figure ?? `{${told(part, facts)}}`);
  };
  return parts.map(tell).join('');
}

/** Braces that ask for nothing known stay as they were typed. */
export function filledIn(text: string, facts: Facts): string {
  if (!text.includes('{')) return text;
  return told(partsOf(text), facts)
    .replace(/ \uFFFF+(?=[\s.,;:!?]|$)|\uFFFF/g, '')
    .trim();
}

/** One pair of braces in a text: a name alone, or what a condition asks. */
export type Mention =
  { readonly name: string } | { readonly asked: string; readonly question: Question | undefined };

export function mentionsIn(text: string): Mention[] {
  const within = (part: Part): Mention[] => {
    if (typeof part === 'string') return [];
    const condition = conditionOf(part);
    const name = nameIn(part);
    if (!condition) return name === undefined ? part.flatMap(within) : [{ name }];
    const { asked } = condition;
    return [{ asked, question: questionOf(asked) }, ...part.flatMap(within)];
  };
  return partsOf(text).flatMap(within);
}

/** What each condition that is opened and never closed asks. */
export function unclosedIn(text: string): Question[] {
  return partsOf(text).flatMap((part, index, parts) => {
    const asked = part === '{' && conditionOf(parts.slice(index + 1, index + 2))?.asked;
    return (asked ? questionOf(asked) : undefined) ?? [];
  });
}

/** Whether a condition could ask about something of this name. */
export function canBeAsked(name: string): boolean {
  return isEqual(mentionsIn(`{has ${name}? yes}`), [
    { asked: `has ${name}`.normalize(), question: { verb: 'has', name: name.normalize() } },
  ]);
}

/** The text with another name in the conditions that `isMeant` picks. */
export function withNameChanged(
  text: string,
  name: string,
  isMeant: (verb: string, old: string) => boolean,
): string {
  return text.replace(/\{([^{}|?]+)\?/g, (whole, asked: string) => {
    const question = questionOf(asked.trim().normalize());
    return question && 'verb' in question && isMeant(question.verb, question.name)
      ? `{${question.verb} ${name}?`
      : whole;
  });
}
