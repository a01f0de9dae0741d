export interface Run {
  readonly text: string;
  /** How many asterisks stood on each side. */
  readonly stress: 0 | 1 | 2;
}

/** Asterisks count only around words, so "2*3*4" and "a * b" stay as they are. */
const STRESSED = /(?<![\p{L}\d*])(\*\*?)([^\s*](?:[^*\n]*[^\s*])?)\1(?![\p{L}\d*])/u;

/** An author's text, cut at its `*emphasis*` and `**strong emphasis**`. */
export function runsOf(text: string): Run[] {
  const parts = text.split(STRESSED);
  return parts.flatMap((part, index): Run[] => {
    if (index % 3 === 1 || part === '') return [];
    return [{ text: part, stress: index % 3 === 0 ? 0 : parts[index - 1] === '*' ? 1 : 2 }];
  });
}

/** A piece must ask for markup, since older ones hold asterisks and braces that mean themselves. */
export function hasMarkup(content: unknown): boolean {
  return (content as { markup?: boolean } | null | undefined)?.markup === true;
}

/** For where nothing can be stressed, such as on a button. */
export function unstressed(text: string): string {
  return runsOf(text)
    .map((run) => run.text)
    .join('');
}
