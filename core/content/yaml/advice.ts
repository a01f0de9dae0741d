import { shortened } from '../place';
import { YamlFault } from './parse';

/** A line taken apart: `  - key: value`. Where it has no key, all of it is the value. */
export interface LineParts {
  readonly indent: string;
  /** The indentation with any dashes, which is where the line's key begins. */
  readonly margin: string;
  readonly key: string | undefined;
  readonly value: string;
}

export function partsOf(line: string): LineParts {
  const [whole = '', margin = '', indent = '', key] =
    /^(([ \t]*)(?:-[ \t]+){0,9})(?:([\p{L}\w][\p{L}\w-]{0,30}) *:(?:[ \t]+|$))?/u.exec(line) ?? [];
  return { indent, margin, key, value: line.slice(whole.length).trimEnd() };
}

/** A line without its ending, and the offset at which it starts. */
export interface Line {
  readonly start: number;
  readonly text: string;
}

export function lineAround(text: string, offset: number): Line {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const end = text.indexOf('\n', start);
  return { start, text: text.slice(start, end < 0 ? undefined : end) };
}

export function faultOn({ start, text }: Line, message: string): YamlFault {
  return new YamlFault([start + partsOf(text).indent.length, start + text.length], message);
}

/** What to write so that all of `text` is read as text. */
export function inQuotes(key: string | undefined, text: string): string {
  const short = shortened(text, 100);
  const value = /["\\]/.test(short) ? `'${short.replaceAll("'", "''")}'` : `"${short}"`;
  return key === undefined ? value : `${key}: ${value}`;
}

export function spaceAfterColon(text: string): string {
  return `A space must follow the colon. Write: ${shortened(text.replace(':', ': '), 100)}`;
}

export function hashBeganComment(key: string | undefined, text: string): string {
  return `The "#" began a comment, so the rest of the line would be left out. For a note, put two spaces before it, and one after. If it is part of the text, use quotes: ${inQuotes(key, text)}`;
}

export function beginsWithMark(key: string | undefined, text: string): string {
  return `Text that begins with ${text.charAt(0)} must be in quotes. Write: ${inQuotes(key, text)}`;
}
