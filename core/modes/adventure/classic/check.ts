import type { Finding } from '../../../content/schema-findings';
import { checkWorld } from '../content/check';
import { wordsIn } from '../content/findings';
import type { Demands } from '../content/structure';
import { isChallenge, KNACKS, type World } from '../content/world';
import { POWERS, strengthOf } from '../hero';
import { canWin } from './coach/odds';
import { MESSAGES } from './messages';

/** The keys that would do nothing in a world without daylight. */
function outOfPlace(world: World): Finding[] {
  const among = (part: object, keys: readonly string[], path: Finding['path']): Finding[] =>
    keys
      .filter((key) => key in part)
      .map((key) => ({
        path: [...path, key],
        message: `"${key}" works only on an expedition. To make this world one, give it a line such as "daylight: 40".`,
      }));
  return [
    ...among(world, ['regions'], []),
    ...among(world.hero, ['wounds', 'trifles', 'holds', 'words'], ['hero']),
    ...world.rooms.flatMap((room, index) => [
      ...among(room, ['or', 'fetch', 'region'], ['rooms', index]),
      ...(isChallenge(room)
        ? among(room.creature, ['traits', 'rhythm'], ['rooms', index, 'creature'])
        : []),
    ]),
    ...wordsIn(world).flatMap(({ word, path }) => among(word, KNACKS, path)),
  ].slice(0, 1);
}

export const DEMANDS: Demands = {
  effects: POWERS,
  messages: MESSAGES,
  faults: outOfPlace,
  canWin: (world, rooms, creature) => canWin(strengthOf(world, rooms), creature),
};

export function check(world: World): Finding[] {
  return checkWorld(world, DEMANDS);
}
