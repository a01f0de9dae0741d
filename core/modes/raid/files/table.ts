import { tooLarge, refused } from '../../../content/source';
import type { Loaded, Problem, SourceFile } from '../../../content/source';
import { counted, figure } from '../../../game/words';
import { LIMITS } from '../scenario';
import { headerFault, headerOf, looksLikeHeader } from './header';
import { looksNumeric, shown, type Row } from './rows';

const MOST_PROBLEMS = 20;

/** Thrown by a row's reader; `readTable` adds the file and the line. */
export class RowFault extends Error {}

export type Located<Entry> = { readonly line: number; readonly entry: Entry };

export function wholeNumber(field: string, column: string, least = -LIMITS.figure): number {
  if (field === '') throw new RowFault(`The ${column} is empty. Write 0 for none.`);
  // A spreadsheet may write 20 as 20.0 or 20,00; 1.000 could be a thousand, and is refused.
  const digits = /^([+-]?\d+)(?:[.,]0{1,2})?$/.exec(field.replace('−', '-'))?.[1];
  if (digits === undefined) {
    const advice = looksNumeric(field) ? ', with no fraction or thousands mark' : '';
    throw new RowFault(`The ${column} must be a whole number${advice}, not ${shown(field)}.`);
  }
  // Adding 0 turns -0 into 0.
  const value = Number(digits) + 0;
  if (value < least || value > LIMITS.figure) {
    const bound = value < least ? `at least ${figure(least)}` : `at most ${figure(LIMITS.figure)}`;
    throw new RowFault(`The ${column} must be ${bound}, not ${shown(field)}.`);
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
  readonly most: number;
  /** Takes a row's fields in the order of `columns`. */
  readonly read: (fields: readonly string[]) => Entry;
}

/** Reads rows of one layout. A header row may put the columns in another order. */
export function readTable<Entry>(
  file: string,
  rows: readonly Row[],
  { noun, plural, columns, most, read }: Layout<Entry>,
): Loaded<Located<Entry>[]> {
  const entries: Located<Entry>[] = [];
  const problems: Problem[] = [];
  let order = columns;
  for (const row of rows) {
    const { line, fields } = row;
    if (looksLikeHeader(row)) {
      const message = headerFault(row, columns);
      // Without their order, the rows below cannot be judged.
      if (message) return refused(...problems, { file, line, message });
      order = headerOf(row) ?? columns;
      continue;
    }
    if (entries.length === most) {
      const message = `This is over the limit of ${counted(most, noun, plural)}.`;
      return refused(...problems, { file, line, message });
    }
    try {
      if (fields.length !== columns.length) {
        throw new RowFault(
          `Too ${fields.length < columns.length ? 'few' : 'many'} fields: a ${noun} has ${columns.length} (${order.join(';')}), and this line has ${fields.length}.`,
        );
      }
      entries.push({ line, entry: read(columns.map((name) => fields[order.indexOf(name)] ?? '')) });
    } catch (fault) {
      if (!(fault instanceof RowFault)) throw fault;
      if (problems.push({ file, line, message: fault.message }) === MOST_PROBLEMS) break;
    }
  }
  return problems.length > 0 ? refused(...problems) : { ok: true, content: entries, warnings: [] };
}
