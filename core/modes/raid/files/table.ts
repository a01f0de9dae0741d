import { sumBy } from 'es-toolkit';
import { problemOnLine, quoted } from '../../../content/place';
import {
  refused,
  tooLarge,
  type Loaded,
  type Problem,
  type SourceFile,
} from '../../../content/source';
import { counted, figure, listed } from '../../../game/words';
import { LIMITS } from '../content/scenario';
import { headerOf } from './header';
import { rowsOf } from './rows';
import { figuresIn, isCommand, looksNumeric, type Row } from './shapes';

const MOST_PROBLEMS = 20;
const ZERO_IF_BLANK = ['attack', 'defense', 'heal', 'mana', 'multi_attack'];

/** Thrown by a row's reader; `readTable` adds the file and the line. */
class RowFault extends Error {}

export type Located<Entry> = { readonly line: number; readonly entry: Entry };

export function wholeNumber(field: string, column: string, least = 0): number {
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
  readonly most?: number;
  /** What to say of a table with no entries, if that is a fault. */
  readonly empty?: string;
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

function wrongWidth({ fields: { length } }: Row, order: readonly string[], noun: string): RowFault {
  const advice =
    length > 1 ? '' : ' Put semicolons between the fields, or "!" before a title or a note.';
  return new RowFault(
    `Too ${length < order.length ? 'few' : 'many'} fields: a ${noun} has ${order.length} (${order.join(';')}), and this line has ${length}.${advice}`,
  );
}

function readRow<Entry>(
  row: Row,
  header: readonly string[] | undefined,
  layout: Layout<Entry>,
): Entry {
  const { fields, width = 0 } = row;
  const order = header ?? layout.columns;
  // Under a header a cell may be blank, but it must be there.
  const given = header && fields.length > 1 ? Math.max(width, fields.length) : fields.length;
  const lacksOne = layout.columns.some((column) => order.indexOf(column) >= given);
  if (lacksOne || fields.length > order.length) throw wrongWidth(row, order, layout.noun);
  const blank = (column: string): string => (header && ZERO_IF_BLANK.includes(column) ? '0' : '');
  return layout.read((column) => fields[order.indexOf(column)] || blank(column));
}

/** A spreadsheet's row of sums is passed over. One that only looks like it is refused. */
function isTotal({ fields }: Row, above: readonly Row[], noun: string): boolean {
  if (above.length === 0 || !/^totals?:?$/i.test(fields[0] ?? '')) return false;
  const addsUp = (field: string, column: number): boolean =>
    !looksNumeric(field) ||
    parseFloat(field) === sumBy(above, (row) => parseFloat(row.fields[column] ?? '') || 0);
  if (fields.every(addsUp)) return figuresIn(fields) > 0;
  throw new RowFault(
    `This looks like a row of sums, but does not add up. Remove it, or if it is a ${noun}, begin it with another word.`,
  );
}

/** A header row may reorder the columns, add others, and have a title above it. */
export function readTable<Entry>(
  file: SourceFile,
  layout: Layout<Entry>,
  rows = rowsOf(file),
): Loaded<Located<Entry>[]> {
  const { noun, plural, columns, empty, most = LIMITS.side } = layout;
  const entries: Located<Entry>[] = [];
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  const read: Row[] = [];
  const firstHeader = rows.findIndex(headerOf);
  let header: string[] | undefined;
  for (const [index, row] of rows.entries()) {
    if (index < firstHeader && figuresIn(row.fields) < 2 && !isCommand(row)) continue;
    const here = (message: string): Problem => problemOnLine(file, row.line, message);
    // A classes file's header may call its first column the name.
    const order = headerOf(row)?.map((one) => (one === 'name' && noun === 'class' ? noun : one));
    if (!order && entries.length === most) {
      return refused(
        ...problems,
        here(`This is over the limit of ${counted(most, noun, plural)}.`),
      );
    }
    try {
      header = order ?? header;
      if (order) warnings.push(...checkHeader(row, order, layout).map(here));
      else if (!isTotal(row, read, noun)) {
        read.push(row);
        entries.push({ line: row.line, entry: readRow(row, header, layout) });
      }
    } catch (fault) {
      if (!(fault instanceof RowFault)) throw fault;
      // Without their order, the rows below a faulty header cannot be judged.
      if (problems.push(here(fault.message)) === MOST_PROBLEMS || order) break;
    }
  }
  if (problems.length > 0) return refused(...problems);
  return entries.length === 0 && empty
    ? refused({ file: file.name, message: `${empty}. Give each a line of ${columns.join(';')}.` })
    : { ok: true, content: entries, warnings };
}
