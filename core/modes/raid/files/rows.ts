import { parse } from 'csv-parse/browser/esm/sync';
import { MAX_CONTENT_SIZE, type SourceFile } from '../../../content/source';
import { memoize } from '../../../memoize';
import { headerOf } from './header';
import { figuresIn, hasBossShape, hasMemberShape, isCommand, isSentence, type Row } from './shapes';

const SEPARATORS = [';', '\t', ','];
/** A code fence, a comment, a row of empty cells, or a spreadsheet's hint at the separator. */
const SKIPPED = /^```\w*$|^[\s;,]*"?!|^[\s;,]*(""[\s;,]*){0,99}$|^"?sep=.?"?[\s;,]*$/i;

function fieldsOf(cells: readonly string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  const comment = trimmed.findIndex((cell, index) => index >= 3 && cell.startsWith('!'));
  const fields = comment < 0 ? trimmed : trimmed.slice(0, comment);
  return fields.slice(0, fields.findLastIndex(Boolean) + 1);
}

/** Splits at every separator, as the original does, even inside quotes. */
function roughFields(line: string, separator: string): string[] {
  return fieldsOf(line.split(separator).map((cell) => cell.trim().replace(/^"([^"]*)"$/, '$1')));
}

export function splitFields(line: string, delimiter: string): string[] {
  // A name may be a lone quote, or hold one.
  const quotes = line.split('"').length - 1;
  if (quotes === 0 || quotes % 2 === 1) return roughFields(line, delimiter);
  // The library takes a space after a closing quote for more of the cell.
  const tight = line.replace(new RegExp(`"[ \u00A0]+(?=${delimiter}|$)`, 'g'), '"');
  const options = { delimiter, ltrim: true, relax_quotes: true, skip_records_with_error: true };
  const [cells = []] = parse(tight, options);
  const fields = fieldsOf(cells);
  // Only a note beside a whole row holds a separator, so `";heal;"` is three fields.
  const isSound =
    fields.length > 5 ||
    (cells.length > 0 && !/[;\t]/.test(cells.slice(0, fields.length).join('')));
  return isSound ? fields : roughFields(line, delimiter);
}

/** A spreadsheet that did not split the lines saves each as one cell. */
function outOfOneCell(text: string): string {
  const cell = /^"([^"]{0,500})"[,\t]*$/.exec(text)?.[1] ?? '';
  return cell.split(';').filter((field) => field.trim()).length >= 3 ? cell : text;
}

/** What shows a separator to be the file's, surest first: a story has commas, and figures too. */
const SIGNS: readonly ((row: Row) => boolean)[] = [
  (row) => (hasBossShape(row) || hasMemberShape(row) || !!headerOf(row)) && !isSentence(row),
  (row) => (isCommand(row) || figuresIn(row.fields) >= 2) && !isSentence(row),
  (row) => row.fields.length >= 3,
];

/** Enough of a long file to judge it by. Its end counts, as bosses come after their story. */
export function sampleOf<Line>(lines: readonly Line[]): readonly Line[] {
  return lines.length > 1000 ? [...lines.slice(0, 500), ...lines.slice(-500)] : lines;
}

function separatorOf(lines: readonly Omit<Row, 'fields'>[]): string {
  const splitBy = (separator: string, { line, text }: Omit<Row, 'fields'>): Row => {
    const fields = roughFields(outOfOneCell(text), separator);
    return { line, text, fields: fields.slice(fields.findIndex(Boolean)) };
  };
  for (const isSign of SIGNS) {
    const found = SEPARATORS.find((mark) => lines.some((line) => isSign(splitBy(mark, line))));
    if (found) return found;
  }
  return ';';
}

export const rowsOf = memoize((file: SourceFile): Row[] => {
  const lines = file.text
    .slice(0, MAX_CONTENT_SIZE)
    // DOS editors end a file with Ctrl+Z.
    .replace(/^\uFEFF|\cZ/g, '')
    .split(/\r\n?|\n/)
    .map((text, index) => ({ line: index + 1, text }))
    .filter(({ text }) => !SKIPPED.test(text));
  const separator = separatorOf(sampleOf(lines));
  const rows = lines.map((row) => ({
    ...row,
    fields: splitFields(outOfOneCell(row.text), separator),
  }));
  const filled = rows.filter(({ fields }) => fields.length > 0);
  // A spreadsheet's table need not start in its first column.
  const margin = filled.reduce(
    (least, { fields }) => Math.min(least, fields.findIndex(Boolean)),
    Infinity,
  );
  return filled.map(({ line, text, fields }) => {
    const width = text.split(separator).length - margin;
    return { line, text, fields: fields.slice(margin), width };
  });
});
