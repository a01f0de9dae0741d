import type { SourceFile } from '../../../content/source';
import { findClass, knownClasses } from '../classes';
import { isLog } from '../log/read';
import { LIMITS } from '../scenario';
import { headerOf } from './header';
import { hasBossShape, hasEitherShape, hasMemberShape, isCommand, isSentence } from './rows';
import { looksNumeric, rowsOf, type Row } from './rows';
import { endsStory, isMisseparated } from './story';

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
  if (hasBossShape(row)) return 'boss';
  if (fields.length < 2) return isMisseparated(row) ? 'boss' : undefined;
  if (isCommand(row)) return 'script';
  if (fields.length === 4 && looksNumeric(second) && numbers >= 2) return 'classes';
  if (fields.length !== 6 && findClass(first, knownClasses([]))) return 'party';
  if (fields.length <= 5 && !looksNumeric(second) && numbers > 0) return 'party';
  if (numbers > 0 && endsStory(row)) return findClass(first, knownClasses([])) ? 'party' : 'boss';
  const isTerse = fields.length === 3 && /^\p{L}+$/u.test(second) && !/[.!?]$/.test(third);
  return isTerse && !row.text.includes('; ') ? 'script' : undefined;
}

/** A line of a story can pass for a command or a faulty member, but hardly for a whole boss. */
function weightOf(row: Row, kind: Kind): number {
  if (hasBossShape(row)) return 100;
  if (kind === 'script' || isSentence(row)) return 0.1;
  return hasEitherShape(row) ? 0.5 : 1;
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
  if (rows.length > 0 && rows.every(hasMemberShape)) return 'party';
  const votes = new Map<Kind, number>();
  for (const row of rows) {
    const kind = kindOfRow(row);
    if (kind) votes.set(kind, (votes.get(kind) ?? 0) + weightOf(row, kind));
  }
  return [...votes].sort(([, one], [, other]) => other - one)[0]?.[0];
}

export function isRaidFile(file: SourceFile): boolean {
  return kindOf(file) !== undefined;
}
