import { problemOnLine } from '../../../content/place';
import { refused, type Loaded, type SourceFile } from '../../../content/source';
import { figure, folded } from '../../../game/words';
import { noticesAbout, noticesAboutClass } from '../classes';
import { fieldFault, LIMITS, nameFault } from '../scenario';
import type { Boss, Member, MemberClass } from '../scenario';
import { headerOf } from './header';
import { rowsOf } from './rows';
import { endsStory, isMisseparated, storyOf } from './story';
import { readTable, RowFault, wholeNumber, type Layout, type Located } from './table';

/** The original documents heal before defense, but its program read defense first. */
export type BossOrder = 'heal-first' | 'defense-first';

export const PARTY_COLUMNS = ['class', 'name', 'attack', 'defense', 'heal'];
export const BOSS_COLUMNS: Record<BossOrder, readonly string[]> = {
  'heal-first': ['name', 'attack', 'heal', 'defense', 'mana', 'multi_attack'],
  'defense-first': ['name', 'attack', 'defense', 'heal', 'mana', 'multi_attack'],
};
export const CLASS_COLUMNS = ['class', 'hp', 'mana', 'cap'];

function sound(text: string, column: string, faultOf: typeof nameFault): string {
  const fault = faultOf(text);
  if (fault) throw new RowFault(`The ${column} ${fault}`);
  return text;
}

interface NamedLayout<Entry> extends Omit<Layout<Entry>, 'most'> {
  /** How a message about an empty table begins. */
  readonly empty: string;
  readonly notices: (entry: Entry) => string[];
}

/** A table of at least one entry, no two of them with one name. */
function readNamed<Entry extends { name: string }>(
  file: SourceFile,
  layout: NamedLayout<Entry>,
  rows = rowsOf(file),
): Loaded<Located<Entry>[]> {
  const table = readTable(file, rows, { ...layout, most: LIMITS.side });
  if (!table.ok) return table;
  if (table.content.length === 0) {
    const message = `${layout.empty}. Give each a line of ${layout.columns.join(';')}.`;
    return refused({ file: file.name, message });
  }
  const twins = table.content.flatMap(({ line, entry: { name } }) => {
    const first = table.content.find(({ entry }) => folded(entry.name) === folded(name));
    const message = `The name "${name}" is already used on line ${first?.line ?? line}.`;
    return first?.line === line ? [] : [problemOnLine(file, line, message)];
  });
  if (twins.length > 0) return refused(...twins);
  const notices = table.content.flatMap(({ line, entry }) =>
    layout.notices(entry).map((message) => problemOnLine(file, line, message)),
  );
  return { ...table, warnings: [...table.warnings, ...notices] };
}

export function readClasses(file: SourceFile): Loaded<Located<MemberClass>[]> {
  return readNamed(file, {
    ...{ noun: 'class', plural: 'classes', columns: CLASS_COLUMNS, empty: 'There are no classes' },
    notices: noticesAboutClass,
    read: (field) => ({
      name: sound(field('class'), 'class', fieldFault),
      hp: wholeNumber(field('hp'), 'HP', 1),
      mana: wholeNumber(field('mana'), 'mana', 0),
      cap: wholeNumber(field('cap'), 'power cap', 0),
    }),
  });
}

export function readParty(
  file: SourceFile,
  classes: readonly MemberClass[],
): Loaded<Located<Member>[]> {
  return readNamed<Member>(file, {
    ...{ noun: 'member', columns: PARTY_COLUMNS, empty: 'The party has no members' },
    notices: (member) => noticesAbout(member, classes),
    read: (field) => ({
      className: sound(field('class'), 'class', fieldFault),
      name: sound(field('name'), 'name', nameFault),
      attack: wholeNumber(field('attack'), 'attack power'),
      defense: wholeNumber(field('defense'), 'defense power'),
      heal: wholeNumber(field('heal'), 'heal power'),
    }),
  });
}

const ORDER_NOTICES = {
  'heal-first':
    'the documented order. The original program read them the other way round; for that, use the boss order defense-first.',
  'defense-first':
    'as the original program read them. Its documentation has them the other way round.',
  header: 'as the header row says, whatever the boss order.',
};

export function readBosses(
  file: SourceFile,
  order: BossOrder,
): Loaded<{ story: string; bosses: Located<Boss>[] }> {
  const rows = rowsOf(file);
  const found = rows.findIndex(endsStory);
  const [above, table] = found < 0 ? [rows, []] : [rows.slice(0, found), rows.slice(found)];
  const stray = above.find(isMisseparated);
  if (stray) {
    const message =
      'This looks like a boss or a header row with the wrong separator. Put semicolons between the fields of every such line, or end this one with a full stop if it is story.';
    return refused(problemOnLine(file, stray.line, message));
  }
  const story = storyOf(above);
  if (story.length > LIMITS.story) {
    const message = `The story is longer than the limit of ${figure(LIMITS.story)} characters.`;
    return refused({ file: file.name, message });
  }
  const why = ORDER_NOTICES[table.some(headerOf) ? 'header' : order];
  const layout: NamedLayout<Boss> = {
    ...{ noun: 'boss', plural: 'bosses', columns: BOSS_COLUMNS[order], optional: 'hp' },
    empty: 'There are no bosses',
    notices: ({ name, heal, defense }) =>
      heal === defense ? [] : [`${name} is read with heal ${heal} and defense ${defense}, ${why}`],
    read: (field) => ({
      name: sound(field('name'), 'name', nameFault),
      ...(field('hp') && { hp: wholeNumber(field('hp'), 'HP', 1) }),
      attack: wholeNumber(field('attack'), 'attack power', 0),
      heal: wholeNumber(field('heal'), 'heal power', 0),
      defense: wholeNumber(field('defense'), 'defense power', 0),
      mana: wholeNumber(field('mana'), 'mana', 0),
      multiAttack: wholeNumber(field('multi_attack'), 'multi-attack power', 0),
    }),
  };
  const bosses = readNamed(file, layout, table);
  return bosses.ok ? { ...bosses, content: { story, bosses: bosses.content } } : bosses;
}
