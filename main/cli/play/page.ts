import type { Line, Tone } from '../../../core/game/story';
import { inert, write, type Output } from '../streams';

const TONE_STYLES: Partial<Record<Tone, string>> = {
  heading: '1;33',
  speech: '3',
  good: '32',
  bad: '31',
  status: '36',
};
const WIDEST_PROSE = 100;

/** Wraps text in an ANSI style. */
export type Paint = (text: string, style?: string) => string;

export function painterFor(output: Output): Paint {
  const isColoured = output.hasColors?.() ?? false;
  return (text, style) => (isColoured && style ? `\x1b[${style}m${text}\x1b[0m` : text);
}

/** A terminal would break a long line in the middle of a word. A pipe gets it whole. */
function wrapped(text: string, { columns }: Output): string {
  if (!columns) return text;
  const width = Math.min(columns, WIDEST_PROSE);
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
}

export function printStory(output: Output, lines: readonly Line[]): Promise<void> {
  const paint = painterFor(output);
  const texts = lines.map(({ text, tone }) =>
    paint(wrapped(inert(text), output), TONE_STYLES[tone]),
  );
  return write(output, texts.map((text) => `${text}\n`).join(''));
}
