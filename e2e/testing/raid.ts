import { toAction } from '../../core/modes/raid/classic/moves';
import { rosterOf } from '../../core/modes/raid/classic/roster';

/** The verb's letter and the receiver's number, with both sides first for a move that is seldom wanted. */
export function aimKeysFor({ position, setup }, move) {
  const { verb, whom } = toAction(move);
  const { bosses, party, fighters } = rosterOf(setup.content);
  const numbered = verb === 'heal' ? [...party, ...bosses] : [...bosses, ...party];
  const isUsual = verb !== 'heal' && fighters[whom].isBoss && fighters[position.actor].attack > 0;
  return [...(isUsual ? [] : ['o']), verb[0], String(numbered.indexOf(fighters[whom]) + 1)];
}
