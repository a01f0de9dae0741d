import { listed } from '../../../game/words';
import { isCommand, looksNumeric, shown, type Row } from './rows';

const HEADINGS = Object.entries({
  class: /^(class|classname|type|entitytype|role)$/,
  name: /^(name|actor|who|character|boss|bossname|member|player)$/,
  attack: /^(attack|atk|att)$/,
  defense: /^(defense|defence|defend|def)$/,
  heal: /^(heal|healing)$/,
  mana: /^(mana|manapoints|mp)$/,
  multi_attack: /^(multi|multiattack|multiatk)$/,
  verb: /^(verb|action|command)$/,
  whom: /^(whom|target|receiver)$/,
  hp: /^(hp|hitpoints|health)$/,
  cap: /^(cap|limit)$/,
});

function columnOf(heading: string): string | undefined {
  const word = heading.toLowerCase().replace(/power|[^\p{L}\d]/gu, '');
  return HEADINGS.find(([, pattern]) => pattern.test(word))?.[0];
}

/** The columns that a header row names, or nothing if this is no sound header row. */
export function headerOf(row: Row): string[] | undefined {
  // `Boss;attack;target` is made of headings, and is a command all the same.
  if (row.fields.length < 3 || isCommand(row)) return undefined;
  const columns: string[] = [];
  for (const field of row.fields) {
    const column = columnOf(field);
    if (!column || columns.includes(column)) return undefined;
    columns.push(column);
  }
  return columns.includes('name') || columns.includes('class') ? columns : undefined;
}

/** Also a header row with a fault, such as a heading that is unknown or repeated. */
export function looksLikeHeader(row: Row): boolean {
  const { fields } = row;
  if (fields.length < 5) return headerOf(row) !== undefined;
  if (fields.some(looksNumeric)) return false;
  return fields.filter(columnOf).length >= Math.max(3, fields.length / 2);
}

/** Why a header row does not name exactly these columns. */
export function headerFault({ fields }: Row, columns: readonly string[]): string | undefined {
  const named = fields.map((field) => columnOf(field) ?? '');
  const advice = `The headings are ${columns.join(';')}, in any order.`;
  const unknown = fields.find((_, index) => !columns.includes(named[index] ?? ''));
  if (unknown !== undefined) return `The heading ${shown(unknown)} is not known here. ${advice}`;
  const repeated = named.find((column, index) => named.indexOf(column) < index);
  if (repeated) return `The header row names ${repeated} twice. ${advice}`;
  const missing = columns.filter((column) => !named.includes(column));
  return missing.length > 0 ? `The header row lacks ${listed(missing)}. ${advice}` : undefined;
}
