import { didYouMean } from '../../../content/nearest';
import type { Loaded, SourceFile } from '../../../content/source';
import { folded } from '../../../game/words';
import { LIMITS, VERBS, type Scenario, type ScriptLine } from '../scenario';
import { rowsOf, shown } from './rows';
import { readTable, RowFault, type Located } from './table';

export type ScriptRole = 'bossScript' | 'playerScript';
export const SCRIPT_COLUMNS = ['name', 'verb', 'whom'];

/** Everyone whom a script may name, by their folded name. */
type Cast = ReadonlyMap<string, { readonly name: string; readonly role: ScriptRole }>;

export function castOf({ bosses, party }: Pick<Scenario, 'bosses' | 'party'>): Cast {
  const entries = (side: readonly { name: string }[], role: ScriptRole) =>
    side.map(({ name }) => [folded(name), { name, role }] as const);
  return new Map([...entries(bosses, 'bossScript'), ...entries(party, 'playerScript')]);
}

function nobody(name: string, cast: Cast): string {
  const names = Array.from(cast.values(), (character) => character.name);
  return `Nobody is called ${shown(name)}.${didYouMean(name.slice(0, LIMITS.name), names)}`;
}

/** A line of a script or the prompt, or why it is not one. With no cast, any name will do. */
export function readScriptLine(
  [actor = '', written = '', whom = '']: readonly string[],
  cast: Cast | undefined,
  role: ScriptRole,
): ScriptLine | string {
  const verb = VERBS.find((candidate) => candidate === folded(written));
  if (!verb) return `The verb must be attack, heal or defend, not ${shown(written)}.`;
  const keyword = ['all', 'target'].find((candidate) => candidate === folded(whom));
  if (keyword === 'all' && verb !== 'attack') return `Only attack can take "all", not ${verb}.`;
  if (!cast) return actor ? { actor, verb, whom: keyword ?? whom } : 'The name is empty.';

  const character = cast.get(folded(actor));
  if (!character) return nobody(actor, cast);
  if (character.role !== role) {
    return role === 'bossScript'
      ? `${character.name} is a member, and a boss script commands only bosses.`
      : `${character.name} is a boss, and players command only members.`;
  }
  if (keyword === 'all' && role === 'playerScript') return 'Only a boss can attack "all".';
  const receiver = keyword ?? cast.get(folded(whom))?.name;
  return receiver ? { actor: character.name, verb, whom: receiver } : nobody(whom, cast);
}

export function readScript(
  { name: file, text }: SourceFile,
  cast: Cast | undefined,
  role: ScriptRole,
): Loaded<Located<ScriptLine>[]> {
  const script = readTable(file, rowsOf(text), {
    noun: 'script line',
    columns: SCRIPT_COLUMNS,
    most: role === 'bossScript' ? LIMITS.script : LIMITS.script * LIMITS.side,
    read(fields) {
      const line = readScriptLine(fields, cast, role);
      if (typeof line === 'string') throw new RowFault(line);
      return line;
    },
  });
  if (!script.ok || !cast) return script;
  const actors = new Set(script.content.map(({ entry }) => entry.actor));
  const warnings = [...cast.values()]
    .filter((character) => character.role === role && !actors.has(character.name))
    .map(({ name }) => ({ file, message: `${name} has no line, and passes every turn.` }));
  return { ...script, warnings };
}
