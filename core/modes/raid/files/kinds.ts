import type { SourceFile } from '../../../content/source';
import { kindOfYaml } from '../../../content/yaml/kind';
import { findClass, knownClasses } from '../content/classes';
import { isLog } from '../log/read';
import { headerOf } from './header';
import { rowsOf, sampleOf } from './rows';
import {
  figuresIn,
  hasBossShape,
  hasMemberShape,
  isCommand,
  isSentence,
  looksNumeric,
  type Row,
} from './shapes';
import { endsStory, isMisseparated } from './story';

/** A script is the bosses' or the players' by whom it commands, which takes the other files. */
export const KIND_NAMES = {
  party: 'a party file',
  boss: 'a boss file',
  script: 'a script',
  classes: 'a classes file',
  whole: 'a whole raid',
  log: 'a battle log',
};
export type Kind = keyof typeof KIND_NAMES;

function kindsOfHeader(columns: readonly string[]): Kind[] {
  if (columns.includes('verb')) return ['script'];
  if (columns.includes('multi_attack')) return ['boss'];
  if (!columns.includes('attack'))
    return columns.includes('cap') ? ['classes'] : ['party', 'classes'];
  if (columns.includes('class')) return ['party'];
  return columns.includes('mana') ? ['boss'] : ['party', 'boss'];
}

/** What a row is like, though it may have a fault. */
function likenessOf(row: Row): Kind | undefined {
  const [first = '', second = '', ...rest] = row.fields;
  const figures = figuresIn([second, ...rest]);
  if (isCommand(row)) return 'script';
  if (rest.length === 2 && looksNumeric(second) && figures >= 2) return 'classes';
  if (isSentence(row)) return undefined;
  if (second && findClass(first, knownClasses([]))) return 'party';
  if (rest.length <= 3 && !looksNumeric(second) && figures > 0) return 'party';
  if ((figures > 0 && endsStory(row)) || isMisseparated(row)) return 'boss';
  return /^[^;]+;\p{L}+;[^;.!?]+;?$/u.test(row.text) ? 'script' : undefined;
}

/** What a file may be, by its content: nothing if it is no raid's, and several kinds if in doubt. */
export function kindsOf(file: SourceFile): Kind[] {
  if (isLog(file)) return ['log'];
  const yaml = kindOfYaml(file.text);
  if (yaml) return yaml === 'raid' ? ['whole'] : [];
  if (/^\s*\{\s*"|\0/.test(file.text)) return [];
  const rows = sampleOf(rowsOf(file));
  const header = rows.find(headerOf);
  if (header) return kindsOfHeader(headerOf(header) ?? []);
  // A story can pass for anything, but nothing passes for a whole boss.
  if (rows.some(hasBossShape)) return ['boss'];
  if (rows.length > 0 && rows.every(hasMemberShape)) return ['party'];
  const likenesses = rows.map(likenessOf);
  const kinds = likenesses.filter((kind) => kind !== undefined);
  // One such row in a page of other text is chance, unless it is a boss below its story.
  const isTable = kinds.length * 2 >= rows.length || likenesses.at(-1) === 'boss';
  return isTable ? [...new Set(kinds)] : [];
}

/** The first kind that a file may be. */
export function kindOf(file: SourceFile): Kind | undefined {
  return kindsOf(file)[0];
}
