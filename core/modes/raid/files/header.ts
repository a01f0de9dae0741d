import { isCommand, looksNumeric, type Row } from './shapes';

const HEADINGS = new Map(
  Object.entries({
    class: 'class classname type entitytype role',
    name: 'name actor who character boss bossname member player',
    attack: 'attack atk att',
    defense: 'defense defence defend def',
    heal: 'heal healing',
    mana: 'mana manapoints mp',
    multi_attack: 'multi multiattack multiatk',
    verb: 'verb action command',
    whom: 'whom target receiver',
    hp: 'hp hitpoints health',
    cap: 'cap limit',
  }).flatMap(([column, words]) => words.split(' ').map((word) => [word, column] as const)),
);

/** The column under each heading, with '' for one that is not known. Nothing if this is no header. */
export function headerOf(row: Row): string[] | undefined {
  const { fields } = row;
  // `Boss;attack;target` is made of headings, and is a command all the same.
  if (fields.length < 3 || (fields.length === 3 && isCommand(row)) || fields.some(looksNumeric))
    return undefined;
  const columns = fields.map(
    (field) => HEADINGS.get(field.toLowerCase().replace(/power|[^\p{L}\d]/gu, '')) ?? '',
  );
  const known = columns.filter(Boolean).length;
  if (fields.length >= 5) return known >= Math.min(5, fields.length / 2) ? columns : undefined;
  const isNamed = columns.includes('name') || columns.includes('class');
  // Four words of a story could be three headings and one more, unless one is a script's.
  return isNamed && known >= (columns.includes('verb') ? 3 : Math.max(3, fields.length))
    ? columns
    : undefined;
}
