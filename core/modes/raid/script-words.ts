// A boss's script in words. The window counts turns from 1, and the terminal, like the log, from 0.
import { capitalised, figure } from '../../game/words';
import type { BossScriptLine, Condition } from './scenario';

function turnsOf({ from = 1, until, every = 1 }: Condition, firstTurn: 0 | 1): string | undefined {
  const name = (turn: number): string => figure(turn - 1 + firstTurn);
  const last = until === undefined ? undefined : until - ((until - from) % every);
  if (last === from) return `in turn ${name(from)}`;
  if (every > 1) {
    const firstTwo = `in turns ${name(from)}, ${name(from + every)}`;
    if (last === from + every) return firstTwo.replace(', ', ' and ');
    return last === undefined ? `${firstTwo}…` : `${firstTwo}… ${name(last)}`;
  }
  if (last !== undefined) return `in turns ${name(from)} to ${name(last)}`;
  return from > 1 ? `from turn ${name(from)}` : undefined;
}

function healthOf({ hpAtLeast, hpBelow, hpOf }: Condition): string | undefined {
  if (hpOf && hpBelow === 1) return `once ${hpOf} is dead`;
  if (hpOf && hpAtLeast === 1 && !hpBelow) return `while ${hpOf} lives`;
  const range =
    hpAtLeast && (hpAtLeast > 1 || !hpBelow)
      ? `on ${figure(hpAtLeast)} ${hpBelow ? `to ${figure(hpBelow - 1)} HP` : 'HP or more'}`
      : hpBelow && `below ${figure(hpBelow)} HP`;
  if (!range) return undefined;
  return hpOf ? `while ${hpOf} is ${range}` : range;
}

/** "Every turn", "From turn 3" or "In turns 2, 4…, below 30 HP". */
export function describeCondition(when: Condition = {}, firstTurn: 0 | 1 = 1): string {
  const parts = [turnsOf(when, firstTurn), healthOf(when)].filter(Boolean);
  return capitalised(parts.join(', ') || 'every turn');
}

export function describeScriptLine({ actor, verb, whom, power }: BossScriptLine): string {
  const receiver = whom === 'all' ? 'the whole party' : whom === 'target' ? 'their target' : whom;
  const force = power === undefined ? '' : ` with ${verb} power ${figure(power)}`;
  return `${actor} ${verb === 'defend' ? 'defends against' : `${verb}s`} ${receiver}${force}`;
}
