import { VERBS } from '../scenario';

const SEPARATORS = [';', '\t', ','] as const;
type Separator = (typeof SEPARATORS)[number];

/** A line that is neither empty nor a comment. */
export interface Row {
  readonly line: number;
  readonly text: string;
  readonly fields: readonly string[];
}

export function shown(field: string): string {
  return `"${field.slice(0, 40).replace(/\p{Cc}/gu, '?')}${field.length > 40 ? '…' : ''}"`;
}

/** Also numbers that the readers go on to refuse, such as `2.5`. */
export function looksNumeric(field: string): boolean {
  return /^[+\-−]?\d[\d.,]*$/.test(field);
}

function isVerb(field: string | undefined): boolean {
  const word = field?.toLowerCase();
  return VERBS.some((verb) => verb === word);
}

export function isCommand({ fields }: Row): boolean {
  return fields.length <= 4 && isVerb(fields[1]);
}

/** A name may be anything, even a class or a number, so only the figures after it count. */
export function hasBossShape({ fields }: Row): boolean {
  return fields.length === 6 && fields.slice(1).every(looksNumeric);
}

export function hasMemberShape({ fields }: Row): boolean {
  return fields.length === 5 && fields.slice(2).every(looksNumeric);
}

/** A member whose name is a number, or a boss that is one figure short. */
export function hasEitherShape(row: Row): boolean {
  return hasMemberShape(row) && looksNumeric(row.fields[1] ?? '');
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

/** A spreadsheet's quoted cell. No field holds a semicolon or a tab, so a name may be a lone `"`. */
const QUOTED = /[ \u00A0]*"([^";\t]*(?:""[^";\t]*)*)"[ \u00A0]*/y;
/** More than any file has columns; the rest of a line is one field. */
const MOST_FIELDS = 64;

/** A line's fields, trimmed and unquoted, without the empty ones or the comment at its end. */
export function splitFields(line: string, separator: Separator): string[] {
  const fields: string[] = [];
  for (let start = 0; start <= line.length;) {
    QUOTED.lastIndex = start;
    const quoted = QUOTED.exec(line)?.[1];
    const isQuoted = quoted !== undefined && (line[QUOTED.lastIndex] ?? separator) === separator;
    const found = isQuoted ? QUOTED.lastIndex : line.indexOf(separator, start);
    const end = found < 0 ? line.length : found;
    const field = (isQuoted ? quoted.replaceAll('""', '"') : line.slice(start, end)).trim();
    if (field.startsWith('!') && fields.length >= 3) break;
    if (fields.length < MOST_FIELDS) fields.push(field);
    else if (field) fields[MOST_FIELDS - 1] = field;
    start = end + 1;
  }
  return fields.slice(0, fields.findLastIndex(Boolean) + 1);
}

function isSkipped(text: string): boolean {
  return /^[\s;,]*$/.test(text) || /^[\s;,]*"?!/.test(text) || /^"?sep=.?"?[\s;,]*$/i.test(text);
}

/** A spreadsheet that did not split the lines saves each as one cell, quoted or padded. */
function outOfOneCell(text: string): string {
  const cell = /^"([^"]*)"[,\t]*$/.exec(text.length < 500 ? text : '')?.[1] ?? '';
  // With fewer fields between them, the quotes are names: `" ; heal ; "`.
  return cell.split(';').filter((field) => field.trim()).length >= 3 ? cell : text;
}

function isRecord({ fields }: Row): boolean {
  return fields.filter(looksNumeric).length >= 2 || (fields.length >= 3 && isVerb(fields[1]));
}

/** What tells the separator, surest first: a story has commas, and may have figures too. */
const EVIDENCE: readonly ((row: Row) => boolean)[] = [
  (row) => (hasBossShape(row) || (hasMemberShape(row) && !hasEitherShape(row))) && !isSentence(row),
  (row) => isRecord(row) && !isSentence(row),
  isRecord,
];

function splitsBetter(rows: readonly Row[], rival: readonly Row[]): boolean {
  for (const isEvidence of EVIDENCE) {
    const lead = rows.filter(isEvidence).length - rival.filter(isEvidence).length;
    if (lead !== 0) return lead > 0;
  }
  return false;
}

/** A spreadsheet's table need not start in its first column. */
function withoutMargin(rows: Row[]): Row[] {
  const margin = rows.reduce(
    (least, { fields }) => Math.min(least, fields.findIndex(Boolean)),
    MOST_FIELDS,
  );
  return margin === 0 ? rows : rows.map((row) => ({ ...row, fields: row.fields.slice(margin) }));
}

export function rowsOf(text: string): Row[] {
  const lines = text
    .replace(/^\uFEFF/, '')
    // DOS editors end a file with Ctrl+Z.
    .replaceAll('\x1A', '')
    .split(/\r\n?|\n/)
    .map((written, index) => ({ line: index + 1, text: written }))
    .filter((row) => !isSkipped(row.text));
  const split = (separator: Separator): Row[] =>
    lines
      .map((row) => ({
        line: row.line,
        text: row.text,
        fields: splitFields(outOfOneCell(row.text), separator),
      }))
      .filter(({ fields }) => fields.length > 0);
  const candidates = SEPARATORS.filter((mark) => mark === ';' || text.includes(mark)).map(split);
  return withoutMargin(candidates.reduce((best, rows) => (splitsBetter(rows, best) ? rows : best)));
}
