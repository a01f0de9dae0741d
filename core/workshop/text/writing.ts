// How the forms write a value. It is the style of the built-in files, which people find readable.
import { isKeyed, itemsOf } from '../values';

const LINE_WIDTH = 100;

const PLAIN = /^([\p{L}\p{N}“‘(¿¡]|-\d)[^\p{C}\u2028\u2029]*$/u;
const UNFIT_ANYWHERE = /:(\s|$)|\s#|\s$/;
const UNFIT_IN_BRACKETS = /[,[\]{}]/;
/** The checker takes a bare "a or b" among names for a list that lacks its brackets. */
const LIKE_A_LIST = /[,;] | or /;
const LONGEST_NAME = 60;

/** JSON leaves Unicode's own line breaks as they are, and editors would show them as lines. */
function quoted(text: string): string {
  return JSON.stringify(text).replaceAll('\u2028', '\\L').replaceAll('\u2029', '\\P');
}

function scalar(text: string, inBrackets: boolean): string {
  const isUnfit =
    UNFIT_ANYWHERE.test(text) ||
    (inBrackets && UNFIT_IN_BRACKETS.test(text)) ||
    (text.length <= LONGEST_NAME && LIKE_A_LIST.test(text));
  return PLAIN.test(text) && !isUnfit ? text : quoted(text);
}

function pairsOf(value: unknown): [string, unknown][] {
  return Object.entries(isKeyed(value) ? value : {}).filter(([, each]) => each !== undefined);
}

export function writtenKey(key: PropertyKey): string {
  return scalar(String(key), true);
}

/** On one line. */
export function inline(value: unknown, inBrackets: boolean): string {
  if (Array.isArray(value)) return `[${value.map((each) => inline(each ?? '', true)).join(', ')}]`;
  if (!isKeyed(value)) return scalar(String(value), inBrackets);
  const pairs = pairsOf(value).map(([key, each]) => `${writtenKey(key)}: ${inline(each, true)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

/** Whether it is written over several lines, where there is room for that. */
export function isBlock(value: unknown): boolean {
  return Array.isArray(value) ? value.some(isKeyed) : pairsOf(value).length > 0;
}

/** The lines of a map or a list whose first line is already at this column. */
export function block(value: unknown, column: number): string {
  const entries = Array.isArray(value)
    ? itemsOf(value).map((each) => listEntry(each, column))
    : pairsOf(value).map(([key, each]) => `${writtenKey(key)}:${afterColon(each, column)}`);
  return entries.join(`\n${' '.repeat(column)}`);
}

export function listEntry(value: unknown, column: number): string {
  return `- ${isKeyed(value) && isBlock(value) ? block(value, column + 2) : inline(value, false)}`;
}

/** What follows a key that stands at this column. */
export function afterColon(value: unknown, column: number): string {
  return isBlock(value)
    ? `\n${' '.repeat(column + 2)}${block(value, column + 2)}`
    : ` ${inline(value, false)}`;
}

function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last === undefined || last.length + word.length >= width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

/** Text as indented lines under a mark, or nothing if those could not hold it exactly. */
export function paragraph(text: string, column: number): [mark: string, lines: string] | undefined {
  if (/^\s|\s$|^$|[^\S\n ]|[^\P{C}\n]|^ +$/mu.test(text.replaceAll('\n\n', '\n'))) return undefined;
  const isFolded = !/\n| {2}/.test(text);
  const lines = isFolded ? wrapped(text, Math.max(40, LINE_WIDTH - column)) : text.split('\n');
  // The checker would take such a line for a key that is indented too far.
  if (lines.some((line) => /^ *\w+:/.test(line))) return undefined;
  const indented = lines.map((line) => `\n${line && ' '.repeat(column)}${line}`);
  return [isFolded ? '>-' : '|-', indented.join('')];
}
