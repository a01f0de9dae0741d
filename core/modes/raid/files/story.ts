import type { SourceFile } from '../../../content/source';
import { LIMITS } from '../content/scenario';
import { headerOf } from './header';
import { rowsOf } from './rows';
import { endsAsSentence, figuresIn, isSentence, wordsOf, type Row } from './shapes';

const BOSS_FIGURES = 5;
/** What people put between fields: the first is any mix of spaces and the real separators. */
const GAPS = [/[\s;,]+/, /[;,\t]/, '|', ':', '/'];

/** Faulty bosses and headers count too, so that one is reported and not told as part of the story. */
export function endsStory(row: Row): boolean {
  const [name = '', ...rest] = row.fields;
  if (isSentence(row) && rest.length !== BOSS_FIGURES) return false;
  const numbers = figuresIn(rest);
  const isTerse = rest.every((field) => !/\s/.test(field));
  const isPacked = !/[;,] /.test(row.text) && !/[.!?]$/.test(rest.at(-1) ?? '');
  return (
    headerOf(row) !== undefined ||
    (numbers >= 2 && numbers * 2 >= rest.length) ||
    (numbers >= 1 && isTerse && name.length <= LIMITS.name) ||
    (rest.length === BOSS_FIGURES && (isPacked || (isTerse && !row.text.includes(', '))))
  );
}

/** Whether a line would be a boss or a header row, had it the file's separator. */
export function isMisseparated(row: Row): boolean {
  const words = wordsOf(row);
  if (endsAsSentence(words) || words.length > 3 * LIMITS.name) return false;
  return GAPS.some((gap, index) => {
    const fields = words.split(gap).flatMap((field) => field.trim() || []);
    const figures = figuresIn(fields.slice(1).slice(-BOSS_FIGURES));
    // Spaces also part the words of a story, so with them no figure may be amiss.
    const least = index === 0 ? BOSS_FIGURES : BOSS_FIGURES - 1;
    return fields.length > BOSS_FIGURES && (figures >= least || headerOf({ ...row, fields }));
  });
}

/** How many of a boss file's rows are its story. */
export function storyLength(file: SourceFile): number {
  const end = rowsOf(file).findIndex(endsStory);
  return end < 0 ? Infinity : end;
}

/** Undoes what a spreadsheet adds to a story: quotes around a cell, and empty cells after it. */
export function storyOf(file: SourceFile): string {
  const unquote = (whole: string, cell: string, padding: string): string =>
    padding || cell.includes('""') ? cell.replaceAll('""', '"') : whole;
  return rowsOf(file)
    .slice(0, storyLength(file))
    .map(({ text }) => text.replace(/^[\s;,]+/, ''))
    .join('\n')
    .replace(/^"([^"]*(?:""[^"]*)*)"((?:[;,\t](?:"")?)*)$/gm, unquote)
    .split('\n')
    .map((line) =>
      line
        .replace(/(?<![;,])[;,]{2,}$/, '')
        .replace(/\p{Cc}/gu, ' ')
        .trim(),
    )
    .join('\n');
}
