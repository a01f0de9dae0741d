import { VERBS } from '../content/scenario';

/** A line that is neither empty nor a comment. */
export interface Row {
  readonly line: number;
  readonly text: string;
  /** Trimmed and unquoted, without the empty ones or the comment at the line's end. */
  readonly fields: readonly string[];
  /** How many cells it has, if that counts empty ones too. */
  readonly width?: number;
}

/** Also numbers that the readers go on to refuse, such as `2.5`. */
export function looksNumeric(field: string): boolean {
  return /^[+\-−]?\d[\d.,]*$/.test(field);
}

export function figuresIn(fields: readonly string[]): number {
  return fields.filter(looksNumeric).length;
}

export function isCommand({ fields }: Row): boolean {
  return fields.length <= 4 && VERBS.some((verb) => verb === fields[1]?.toLowerCase());
}

/** A name may be anything, even a class or a number, so only the figures after it count. */
export function hasBossShape({ fields }: Row): boolean {
  return fields.length === 6 && fields.slice(1).every(looksNumeric);
}

export function hasMemberShape({ fields }: Row): boolean {
  return fields.length === 5 && fields.slice(2).every(looksNumeric);
}

/** A line without its comment, its quotes, and the empty cells after it. */
export function wordsOf({ text }: Row): string {
  return text
    .replace(/[\s;,]!.*/, '')
    .replaceAll('"', '')
    .replace(/(?<![\s;,])[\s;,]+$/, '');
}

export function endsAsSentence(words: string): boolean {
  return words.includes(' ') && /[.!?…]['”’)]?$/.test(words);
}

/** Prose, whose commas separate nothing: "He is level 10, 20, 30, 40." */
export function isSentence(row: Row): boolean {
  const words = wordsOf(row);
  return endsAsSentence(words) && !/[;\t]/.test(words);
}
