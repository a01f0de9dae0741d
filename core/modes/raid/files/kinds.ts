import type { SourceFile } from '../../../content/source';
import { findClass, knownClasses } from '../classes';
import { isLog } from '../log/read';
import { LIMITS } from '../scenario';
import { endsStory } from './characters';
import { isVerb, looksNumeric, rowsOf, type Row } from './rows';
import { headerOf } from './table';

/** A script is the bosses' or the players' by whom it commands, which takes the other files. */
export type Kind = 'party' | 'boss' | 'script' | 'classes' | 'log';

export const KIND_NAMES: Record<Kind, string> = {
  party: 'a party file',
  boss: 'a boss file',
  script: 'a script',
  classes: 'a classes file',
  log: 'a battle log',
};

/** Dungeons and worlds name themselves, and saves are JSON. */
const OTHER_FORMATS = /^\s*\{\s*"|^[ \t{]{0,80}["']?emberhall["']? *:/i;

/** Enough to get past the longest story. */
const SAMPLE_SIZE = 4 * LIMITS.story;

function kindOfHeader(columns: readonly string[]): Kind {
  if (columns.includes('verb')) return 'script';
  if (columns.includes('cap')) return 'classes';
  return columns.includes('class') ? 'party' : 'boss';
}

/** What a row is most like, though it may have a fault. */
function kindOfRow(row: Row): Kind | undefined {
  const { fields } = row;
  const [first = '', second = '', third = ''] = fields;
  const numbers = fields.slice(1).filter(looksNumeric).length;
  if (fields.length < 2) return undefined;
  if (fields.length <= 4 && isVerb(second)) return 'script';
  if (fields.length === 4 && looksNumeric(second) && numbers >= 2) return 'classes';
  if (fields.length !== 6 && findClass(first, knownClasses([]))) return 'party';
  if (fields.length <= 5 && !looksNumeric(second) && numbers > 0) return 'party';
  if (numbers > 0 && endsStory(row)) return findClass(first, knownClasses([])) ? 'party' : 'boss';
  const isTerse = fields.length === 3 && /^\p{L}+$/u.test(second) && !/[.!?]$/.test(third);
  return isTerse && !row.text.includes('; ') ? 'script' : undefined;
}

/** Tells a raid file by its content: the kind that most of its rows are like. */
export function kindOf(file: SourceFile): Kind | undefined {
  if (isLog(file)) return 'log';
  const text = file.text.slice(0, SAMPLE_SIZE);
  const rows = text.includes('\0') ? [] : rowsOf(text);
  if (rows.some((row) => OTHER_FORMATS.test(row.text)) || OTHER_FORMATS.test(text))
    return undefined;
  const header = rows.map(headerOf).find(Boolean);
  if (header) return kindOfHeader(header);
  const votes = new Map<Kind, number>();
  for (const kind of rows.map(kindOfRow)) {
    // A line of a story can pass for a command, but nothing else passes for a boss.
    if (kind) votes.set(kind, (votes.get(kind) ?? 0) + (kind === 'script' ? 0.1 : 1));
  }
  return [...votes].sort(([, one], [, other]) => other - one)[0]?.[0];
}

export function isRaidFile(file: SourceFile): boolean {
  return kindOf(file) !== undefined;
}
