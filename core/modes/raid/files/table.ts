import { encodingWarnings, problemOnLine, quoted } from '../../../content/place';
import { refused, tooLarge } from '../../../content/source';
import type { Loaded, Problem, SourceFile } from '../../../content/source';
import { counted, figure, listed } from '../../../game/words';
import { LIMITS } from '../scenario';
import { headerOf } from './header';
import { figuresIn, isCommand, looksNumeric, type Row } from './shapes';

const MOST_PROBLEMS = 20;
const ZERO_IF_BLANK = ['attack', 'defense', 'heal', 'mana', 'multi_attack'];

/** Thrown by a row's reader; `readTable` adds the file and the line. */
export class RowFault extends Error {}

export type Located<Entry> = { readonly line: number; readonly entry: Entry };

export function wholeNumber(field: string, column: string, least = -LIMITS.figure): number {
  if (field === '') throw new RowFault(`The ${column} is empty. Write a number, or 0 for none.`);
  // A spreadsheet may write 20 as 20.0 or 20,00; 1.000 could be a thousand, and is refused.
  const digits = /^([+-]?\d+)(?:[.,]0{1,2})?$/.exec(field.replace('−', '-'))?.[1];
  if (digits === undefined) {
    const advice = looksNumeric(field) ? ', with no fraction or thousands mark' : '';
    throw new RowFault(`The ${column} must be a whole number${advice}, not ${quoted(field)}.`);
  }
  // Adding 0 turns -0 into 0.
  const value = Number(digits) + 0;
  if (value < least || value > LIMITS.figure) {
    const bound = value < least ? `at least ${figure(least)}` : `at most ${figure(LIMITS.figure)}`;
    throw new RowFault(`The ${column} must be ${bound}, not ${quoted(field)}.`);
  }
  return value;
}

/** What stops a file from being read at all. */
export function unreadable(file: SourceFile): Problem | undefined {
  const notText = { file: file.name, message: 'This is not a plain text file.' };
  return tooLarge(file) ?? (file.text.includes('\0') ? notText : undefined);
}

export interface Layout<Entry> {
  /** What a row describes, for messages: `member`. */
  readonly noun: string;
  readonly plural?: string;
  readonly columns: readonly string[];
  /** A column that only a header row can add. */
  readonly optional?: string;
  readonly most: number;
  readonly read: (field: (column: string) => string) => Entry;
}

/** Checks a header row against a layout, and gives the notice of any columns that it ignores. */
function checkHeader(row: Row, order: readonly string[], layout: Layout<unknown>): string[] {
  const { columns, optional } = layout;
  const isUsed = (column = ''): boolean => column === optional || columns.includes(column);
  const others = row.fields
    .filter((field, at) => field && !isUsed(order[at]))
    .slice(0, 9)
    .map(quoted);
  const repeated = order.find((column, at) => isUsed(column) && order.indexOf(column) < at);
  const missing = columns.filter((column) => !order.includes(column));
  const advice = `The headings are ${columns.join(';')}, in any order.`;
  if (repeated) throw new RowFault(`The header row names ${repeated} twice. ${advice}`);
  if (missing.length > 0) {
    const unknown = others[0] ? `The heading ${others[0]} is not known here. ` : '';
    throw new RowFault(`${unknown}The header row lacks ${listed(missing)}. ${advice}`);
  }
  return others.map((heading) => `The column ${heading} is ignored.`);
}

function checkWidth({ fields }: Row, order: readonly string[], noun: string): void {
  if (fields.length === order.length) return;
  const advice =
    fields.length === 1
      ? ' Put semicolons between the fields, or "!" before a title or a note.'
      : '';
  throw new RowFault(
    `Too ${fields.length < order.length ? 'few' : 'many'} fields: a ${noun} has ${order.length} (${order.join(';')}), and this line has ${fields.length}.${advice}`,
  );
}

/** Reads rows of one layout. A header row may reorder the columns, add others, and have a title above it. */
export function readTable<Entry>(
  file: SourceFile,
  rows: readonly Row[],
  layout: Layout<Entry>,
): Loaded<Located<Entry>[]> {
  const { noun, plural, columns, most, read } = layout;
  const [entries, problems, warnings] = [
    [] as Located<Entry>[],
    [] as Problem[],
    encodingWarnings(file),
  ];
  const firstHeader = rows.findIndex(headerOf);
  let header: string[] | undefined;
  for (const [index, row] of rows.entries()) {
    const { line, fields } = row;
    const isTitle =
      index < firstHeader && (fields.filter(Boolean).length < 3 || figuresIn(fields) < 2);
    if (isTitle && !isCommand(row)) continue;
    // In a table with no names but its classes, a header may call those either.
    const order = headerOf(row)?.map((one) =>
      one === 'name' && !columns.includes(one) ? 'class' : one,
    );
    try {
      if (order) {
        warnings.push(
          ...checkHeader(row, order, layout).map((text) => problemOnLine(file, line, text)),
        );
        header = order;
        continue;
      }
      if (entries.length === most)
        throw new RowFault(`This is over the limit of ${counted(most, noun, plural)}.`);
      if (!header || fields.length === 1 || fields.length > header.length)
        checkWidth(row, header ?? columns, noun);
      const field = (column: string): string =>
        fields[(header ?? columns).indexOf(column)] ||
        (header && ZERO_IF_BLANK.includes(column) ? '0' : '');
      entries.push({ line, entry: read(field) });
    } catch (fault) {
      if (!(fault instanceof RowFault)) throw fault;
      problems.push(problemOnLine(file, line, fault.message));
      // Without their order, the rows below a faulty header cannot be judged.
      if (order || entries.length === most || problems.length === MOST_PROBLEMS) break;
    }
  }
  return problems.length > 0 ? refused(...problems) : { ok: true, content: entries, warnings };
}
