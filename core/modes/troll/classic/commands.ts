import type { Offer, Parsed } from '../../../game/ruleset';
import type { Move } from '../../../game/setup';
import { folded } from '../../../game/words';
import type { Position } from './position';
import { isTrollDown } from './rules';

export type TrollEvent = { type: 'attack' } | { type: 'decline' };

export const ATTACK = 'y';
const DECLINE = 'n';

export function toEvent(move: Move): TrollEvent | undefined {
  if (move === ATTACK) return { type: 'attack' };
  return move === DECLINE ? { type: 'decline' } : undefined;
}

export function offers(position: Position): Offer[] {
  if (position.phase !== 'asking') return [];
  return [
    { move: ATTACK, label: 'Attack', keys: ['a', 'y'] },
    { move: DECLINE, label: isTrollDown(position) ? 'Rest your arm' : 'Run', keys: ['r', 'n'] },
  ];
}

export function parse(line: string): Parsed {
  const answer = folded(line);
  if (['yes', 'y', 'attack'].includes(answer)) return { move: ATTACK };
  if (['no', 'n', 'run'].includes(answer)) return { move: DECLINE };
  return { refusal: 'Answer yes (or attack), or no (or run).' };
}
