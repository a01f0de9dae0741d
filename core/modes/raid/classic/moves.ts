import type { Move } from '../../../game/setup';
import type { Action } from './rules';
import { VERBS } from '../content/scenario';

// Saves hold these for ever. An action is its verb's first letter, then a seat or `t` for the target.
export const BEGIN = 'y';
export const WITHDRAW = 'n';
const PASS = 'p';

export type RaidEvent = { type: 'begin' } | { type: 'withdraw' } | { type: 'act'; action: Action };

export function toMove(action: Action): Move {
  if (action === 'pass') return PASS;
  return `${action.verb.charAt(0)}${action.whom === 'target' ? 't' : action.whom}`;
}

export function toAction(move: Move): Action | undefined {
  if (move === PASS) return 'pass';
  const verb = VERBS.find((candidate) => move.startsWith(candidate.charAt(0)));
  const whom = move.slice(1);
  if (!verb || !/^(t|0|[1-9]\d{0,2})$/.test(whom)) return undefined;
  return { verb, whom: whom === 't' ? 'target' : Number(whom) };
}

export function toEvent(move: Move): RaidEvent | undefined {
  if (move === BEGIN) return { type: 'begin' };
  if (move === WITHDRAW) return { type: 'withdraw' };
  const action = toAction(move);
  return action && { type: 'act', action };
}
