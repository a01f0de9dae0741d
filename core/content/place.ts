import { memoize } from '../memoize';
import type { Problem, SourceFile } from './source';

/** Both count from 1. */
export interface LineAndColumn {
  readonly line: number;
  readonly col: number;
}

type Location = Required<Pick<Problem, 'file' | 'line' | 'range' | 'excerpt'>>;

const EXCERPT_LENGTH = 100;

const lineStartsOf = memoize(({ text }: SourceFile): number[] => [
  text.startsWith('\uFEFF') ? 1 : 0,
  ...Array.from(text.matchAll(/\r\n?|\n/g), (ending) => ending.index + ending[0].length),
]);

/** A player's text made fit for a message: short, and with nothing that a terminal would obey. */
export function shortened(text: string, length = 40): string {
  const visible = text.slice(0, length).replace(/\s/g, ' ');
  return `${visible.replace(/\p{Cc}/gu, '?')}${text.length > length ? '…' : ''}`;
}

export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}

/** Where a problem is. Without an end, it runs to the end of the line. */
export function placeIn(file: SourceFile, start: LineAndColumn, end?: LineAndColumn): Location {
  const starts = lineStartsOf(file);
  const offsetOf = ({ line, col }: LineAndColumn): number =>
    Math.min(file.text.length, (starts[line - 1] ?? Infinity) + col - 1);
  const lineStart = offsetOf({ line: start.line, col: 1 });
  const text = file.text.slice(lineStart, starts[start.line]).trimEnd();
  const from = offsetOf(start);
  const skipped = start.col > EXCERPT_LENGTH ? start.col - EXCERPT_LENGTH / 2 : 0;
  return {
    file: file.name,
    line: start.line,
    range: [from, Math.max(from, end ? offsetOf(end) : lineStart + text.length)],
    excerpt: `${skipped > 0 ? '…' : ''}${shortened(text.slice(skipped).trim(), EXCERPT_LENGTH)}`,
  };
}

export function problemOnLine(file: SourceFile, line: number, message: string): Problem {
  return { ...placeIn(file, { line, col: 1 }), message };
}

export function problemAtOffset(file: SourceFile, offset: number, message: string): Problem {
  const starts = lineStartsOf(file);
  const line = Math.max(1, starts.findLastIndex((start) => start <= offset) + 1);
  return { ...placeIn(file, { line, col: offset - (starts[line - 1] ?? 0) + 1 }), message };
}
