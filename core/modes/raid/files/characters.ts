import { refused, type Loaded, type Problem, type SourceFile } from '../../../content/source';
import { figure, folded } from '../../../game/words';
import { noticesAbout } from '../classes';
import { fieldFault, LIMITS, nameFault, type Boss, type Member } from '../scenario';
import type { MemberClass } from '../scenario';
import { headerOf } from './header';
import { rowsOf, type Row } from './rows';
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

/** A table of at least one entry, no two of them with one name. */
function readNamed<Entry extends { name: string }>(
  file: string,
  rows: readonly Row[],
  layout: Layout<Entry>,
): Loaded<Located<Entry>[]> {
  const table = readTable(file, rows, layout);
  if (!table.ok) return table;
  if (table.content.length === 0) {
    const message = `There is no ${layout.noun} in this file. Each is a line of ${layout.columns.join(';')}.`;
    return refused({ file, message });
  }
  const twins = table.content.flatMap(({ line, entry: { name } }) => {
    const first = table.content.find(({ entry }) => folded(entry.name) === folded(name));
    const message = `The name "${name}" is already used on line ${first?.line ?? line}.`;
    return first?.line === line ? [] : [{ file, line, message }];
  });
  return twins.length > 0 ? refused(...twins) : table;
}

export function readClasses({ name: file, text }: SourceFile): Loaded<Located<MemberClass>[]> {
  // Here the name is the class, and a header may call it either.
  const rows = rowsOf(text).map((row) =>
    headerOf(row) ? { ...row, fields: row.fields.map((f) => f.replace(/^name$/i, 'class')) } : row,
  );
  return readNamed(file, rows, {
    ...{ noun: 'class', plural: 'classes', columns: CLASS_COLUMNS, most: LIMITS.side },
    read: ([name = '', hp = '', mana = '', cap = '']) => ({
      name: sound(name, 'class', fieldFault),
      hp: wholeNumber(hp, 'HP', 1),
      mana: wholeNumber(mana, 'mana', 0),
      cap: wholeNumber(cap, 'power cap', 0),
    }),
  });
}

export function readParty(
  { name: file, text }: SourceFile,
  classes: readonly MemberClass[],
): Loaded<Located<Member>[]> {
  const party = readNamed(file, rowsOf(text), {
    ...{ noun: 'member', columns: PARTY_COLUMNS, most: LIMITS.side },
    read: ([className = '', name = '', attack = '', defense = '', heal = '']) => ({
      className: sound(className, 'class', fieldFault),
      name: sound(name, 'name', nameFault),
      attack: wholeNumber(attack, 'attack power'),
      defense: wholeNumber(defense, 'defense power'),
      heal: wholeNumber(heal, 'heal power'),
    }),
  });
  if (!party.ok) return party;
  const warnings = party.content.flatMap(({ line, entry }) =>
    noticesAbout(entry, classes).map((message) => ({ file, line, message })),
  );
  return { ...party, warnings };
}

function orderNotice({ name, heal, defense }: Boss, order: BossOrder): string {
  const read = `${name} is read with heal ${heal} and defense ${defense}`;
  return order === 'heal-first'
    ? `${read}, the documented order. The original program read them the other way round; for that, use the boss order defense-first.`
    : `${read}, as the original program read them. Its documentation has them the other way round.`;
}

export function readBosses(
  { name: file, text }: SourceFile,
  order: BossOrder,
): Loaded<{ story: string; bosses: Located<Boss>[] }> {
  const rows = rowsOf(text);
  const found = rows.findIndex(endsStory);
  const first = found < 0 ? rows.length : found;
  const stray = rows.slice(0, first).find(isMisseparated);
  if (stray) {
    const message =
      'This looks like a boss or a header row with the wrong separator. Put semicolons between the fields of every such line, or end this one with a full stop if it is story.';
    return refused({ file, line: stray.line, message });
  }
  const story = storyOf(rows.slice(0, first));
  if (story.length > LIMITS.story) {
    const message = `The story is longer than the limit of ${figure(LIMITS.story)} characters.`;
    return refused({ file, message });
  }
  const columns = BOSS_COLUMNS[order];
  const bosses = readNamed(file, rows.slice(first), {
    ...{ noun: 'boss', plural: 'bosses', columns, most: LIMITS.side },
    read(fields) {
      const number = (column: string, label = `${column} power`): number =>
        wholeNumber(fields[columns.indexOf(column)] ?? '', label, 0);
      return {
        name: sound(fields[0] ?? '', 'name', nameFault),
        attack: number('attack'),
        heal: number('heal'),
        defense: number('defense'),
        mana: number('mana', 'mana'),
        multiAttack: number('multi_attack', 'multi-attack power'),
      };
    },
  });
  if (!bosses.ok) return bosses;
  const hasHeader = rows.slice(first).some(headerOf);
  const warnings = bosses.content
    .filter(({ entry }) => entry.heal !== entry.defense)
    .map(({ line, entry }): Problem => {
      const byHeader = `${entry.name} is read with heal ${entry.heal} and defense ${entry.defense}, as the header row says, whatever the boss order.`;
      return { file, line, message: hasHeader ? byHeader : orderNotice(entry, order) };
    });
  return { ok: true, content: { story, bosses: bosses.content }, warnings };
}
