import { VERBS } from '../scenario';

const SEPARATORS = [';', '\t', ','] as const;
type Separator = (typeof SEPARATORS)[number];

/** A line that is neither empty nor a comment. */
export interface Row {
  readonly line: number;
  readonly text: string;
  readonly fields: readonly string[];
}

/** Also numbers that the readers go on to refuse, such as `2.5`. */
export function looksNumeric(field: string): boolean {
  return /^[+\-−]?\d[\d.,]*$/.test(field);
}

export function isVerb(field: string | undefined): boolean {
  const word = field?.toLowerCase();
  return VERBS.some((verb) => verb === word);
}

/** A spreadsheet's quoted cell. No field holds a semicolon, so a name may be a lone `"`. */
const QUOTED = /[ \u00A0]*"([^";]*(?:""[^";]*)*)"[ \u00A0]*/y;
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
  return /^"([^"]*;[^"]*;[^"]+)"[,\t]*$/.exec(text.length < 500 ? text : '')?.[1] ?? text;
}

/** The story is full of commas, so only lines of figures or commands say what the separator is. */
function evidence(rows: readonly Row[]): number {
  const isRecord = ({ fields }: Row): boolean =>
    fields.filter(looksNumeric).length >= 2 || (fields.length >= 3 && isVerb(fields[1]));
  return rows.filter(isRecord).length;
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
  return withoutMargin(
    candidates.reduce((best, rows) => (evidence(rows) > evidence(best) ? rows : best)),
  );
}
