import { problemOnLine } from '../../../content/place';
import { refused, type Loaded, type SourceFile } from '../../../content/source';
import { figure } from '../../../game/words';
import { LIMITS, type Boss, type Member, type MemberClass } from '../content/scenario';
import { headerOf } from './header';
import { rowsOf } from './rows';
import { isMisseparated, storyLength, storyOf } from './story';
import { readTable, wholeNumber, type Layout, type Located } from './table';

/** The original documents heal before defense, but its program read defense first. */
export type BossOrder = 'heal-first' | 'defense-first';

export const BOSS_COLUMNS: Record<BossOrder, readonly string[]> = {
  'heal-first': ['name', 'attack', 'heal', 'defense', 'mana', 'multi_attack'],
  'defense-first': ['name', 'attack', 'defense', 'heal', 'mana', 'multi_attack'],
};

export const CLASSES: Layout<MemberClass> = {
  noun: 'class',
  plural: 'classes',
  empty: 'There are no classes',
  columns: ['class', 'hp', 'mana', 'cap'],
  read: (field) => ({
    name: field('class'),
    hp: wholeNumber(field('hp'), 'HP', 1),
    mana: wholeNumber(field('mana'), 'mana'),
    cap: wholeNumber(field('cap'), 'power cap'),
  }),
};

export const PARTY: Layout<Member> = {
  noun: 'member',
  empty: 'The party has no members',
  columns: ['class', 'name', 'attack', 'defense', 'heal'],
  read: (field) => ({
    className: field('class'),
    name: field('name'),
    attack: wholeNumber(field('attack'), 'attack power', -LIMITS.figure),
    defense: wholeNumber(field('defense'), 'defense power', -LIMITS.figure),
    heal: wholeNumber(field('heal'), 'heal power', -LIMITS.figure),
  }),
};

const BOSSES: Omit<Layout<Boss>, 'columns'> = {
  noun: 'boss',
  plural: 'bosses',
  empty: 'There are no bosses',
  optional: 'hp',
  read: (field) => ({
    name: field('name'),
    ...(field('hp') && { hp: wholeNumber(field('hp'), 'HP', 1) }),
    attack: wholeNumber(field('attack'), 'attack power'),
    heal: wholeNumber(field('heal'), 'heal power'),
    defense: wholeNumber(field('defense'), 'defense power'),
    mana: wholeNumber(field('mana'), 'mana'),
    multiAttack: wholeNumber(field('multi_attack'), 'multi-attack power'),
  }),
};

export const SCRIPT_COLUMNS = ['name', 'verb', 'whom'];

export function scriptLayout(most: number): Layout<string[]> {
  return {
    noun: 'script line',
    columns: SCRIPT_COLUMNS,
    most,
    read: (field) => SCRIPT_COLUMNS.map(field),
  };
}

const ORDER_NOTICES = {
  'heal-first':
    'the documented order. The original program read them the other way round; for that, use the boss order defense-first.',
  'defense-first':
    'as the original program read them. Its documentation has them the other way round.',
  header: 'as the header row says, whatever the boss order.',
};

export function readBosses(file: SourceFile, order: BossOrder): Loaded<Located<Boss>[]> {
  const rows = rowsOf(file);
  const end = storyLength(file);
  const stray = rows.slice(0, end).find(isMisseparated);
  if (stray) {
    const message =
      'This looks like a boss or a header row with the wrong separator. Put semicolons between the fields of every such line, or end this one with a full stop if it is story.';
    return refused(problemOnLine(file, stray.line, message));
  }
  if (storyOf(file).length > LIMITS.story) {
    const message = `The story is longer than the limit of ${figure(LIMITS.story)} characters.`;
    return refused({ file: file.name, message });
  }
  const table = readTable(file, { ...BOSSES, columns: BOSS_COLUMNS[order] }, rows.slice(end));
  if (!table.ok) return table;
  const why = ORDER_NOTICES[rows.some(headerOf) ? 'header' : order];
  const notices = table.content.flatMap(({ line, entry: { name, heal, defense } }) => {
    const message = `${name} is read with heal ${heal} and defense ${defense}, ${why}`;
    return heal === defense ? [] : [problemOnLine(file, line, message)];
  });
  return { ...table, warnings: [...table.warnings, ...notices] };
}
