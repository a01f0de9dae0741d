import { didYouMean } from '../../../content/nearest';
import { quoted } from '../../../content/place';
import { unaccented } from '../../../content/typed';
import { folded } from '../../../game/words';
import { memoize } from '../../../memoize';
import { VERBS, type ScriptLine } from './scenario';

export type ScriptRole = 'bossScript' | 'playerScript';

interface Character {
  readonly name: string;
  /** The script that commands them. */
  readonly role: ScriptRole;
}

/** Everyone whom a script or the prompt may name. */
export interface Cast {
  readonly characters: readonly Character[];
  /** In any letter case, and without accents if that leaves only one who can be meant. */
  find(name: string): Character | undefined;
}

function gather({ bosses, party }: Record<'bosses' | 'party', readonly { name: string }[]>): Cast {
  const characters = [
    ...bosses.map(({ name }): Character => ({ name, role: 'bossScript' })),
    ...party.map(({ name }): Character => ({ name, role: 'playerScript' })),
  ];
  const exact = new Map(characters.map((one) => [folded(one.name), one]));
  const loose = new Map<string, Character | undefined>();
  for (const one of characters) {
    const key = unaccented(one.name);
    loose.set(key, loose.has(key) ? undefined : one);
  }
  return { characters, find: (name) => exact.get(folded(name)) ?? loose.get(unaccented(name)) };
}

export const castOf = memoize(gather);

export function nobody(name: string, { characters }: Cast): string {
  const names = characters.map((character) => character.name);
  return `Nobody is called ${quoted(name)}.${didYouMean(name, names)}`;
}

/** A line of a script or the prompt, or why it is not one. With no cast, any name will do. */
export function readScriptLine(
  [actor = '', written = '', whom = '']: readonly string[],
  cast: Cast | undefined,
  role: ScriptRole,
): ScriptLine | string {
  const verb = VERBS.find((candidate) => candidate === folded(written));
  if (!verb) return `The verb must be attack, heal or defend, not ${quoted(written)}.`;
  if (!actor) return 'The name is empty.';
  if (!whom) return `Say whom to ${verb}: a name, or "target".`;
  const keyword = ['all', 'target'].find((candidate) => candidate === folded(whom));
  if (keyword === 'all' && verb !== 'attack') return `Only attack can take "all", not ${verb}.`;
  if (!cast) return { actor, verb, whom: keyword ?? whom };

  const character = cast.find(actor);
  if (!character) return nobody(actor, cast);
  if (character.role !== role) {
    return role === 'bossScript'
      ? `${character.name} is a member, and a boss script commands only bosses.`
      : `${character.name} is a boss, and players command only members.`;
  }
  if (keyword === 'all' && role === 'playerScript') return 'Only a boss can attack "all".';
  const receiver = keyword ?? cast.find(whom)?.name;
  return receiver ? { actor: character.name, verb, whom: receiver } : nobody(whom, cast);
}
