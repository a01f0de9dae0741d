import { isMeantFor, receiversOf } from '../../core/modes/raid/classic/commands';
import { toAction } from '../../core/modes/raid/classic/moves';
import { rosterOf } from '../../core/modes/raid/classic/roster';

/** The verb's letter, both sides if need be, and the receiver's number. */
export function aimKeysFor({ position, setup }, move) {
  const { verb, whom } = toAction(move);
  const receivers = receiversOf(verb, position.battle, rosterOf(setup.content));
  const usual = receivers.filter((fighter) => isMeantFor(verb, fighter));
  const numberIn = (list) => list.findIndex(({ seat }) => seat === whom) + 1;
  return [verb[0], ...(numberIn(usual) ? [numberIn(usual)] : ['o', numberIn(receivers)])].map(
    String,
  );
}
