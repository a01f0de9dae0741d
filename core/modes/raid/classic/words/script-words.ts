// A boss's script in words. The window counts turns from 1, and the terminal, like the log, from 0.
import { capital, joined, type Text } from '../../../../messages/text';
import { ACTIONS, SCRIPT } from './messages';
import type { BossScriptLine, Condition } from '../../content/scenario';

function turnsOf({ from = 1, until, every = 1 }: Condition, firstTurn: 0 | 1): Text | undefined {
  const first = from - 1 + firstTurn;
  const second = first + every;
  const last = until === undefined ? undefined : until - ((until - from) % every) - 1 + firstTurn;
  if (last === first) return SCRIPT.inTurn({ turn: first });
  if (every > 1) {
    if (last === second) return SCRIPT.inTwoTurns({ first, second });
    return last === undefined
      ? SCRIPT.inEvery({ first, second })
      : SCRIPT.inEveryUntil({ first, second, last });
  }
  if (last !== undefined) return SCRIPT.inTurns({ first, last });
  return from > 1 ? SCRIPT.fromTurn({ turn: first }) : undefined;
}

function rangeOf({ hpAtLeast: least = 0, hpBelow: limit }: Condition): Text | undefined {
  if (!limit) return least ? SCRIPT.atLeast({ least }) : undefined;
  return least > 1 ? SCRIPT.between({ least, most: limit - 1 }) : SCRIPT.below({ limit });
}

function healthOf(when: Condition): Text | undefined {
  const { hpAtLeast, hpBelow, hpOf: name } = when;
  if (name && hpBelow === 1) return SCRIPT.onceDead({ name });
  if (name && hpAtLeast === 1 && !hpBelow) return SCRIPT.whileAlive({ name });
  const range = rangeOf(when);
  return name && range ? SCRIPT.whileIs({ name, range }) : range;
}

/** "Every turn", "From turn 3" or "In turns 2, 4…, below 30 HP". */
export function describeCondition(when: Condition = {}, firstTurn: 0 | 1 = 1): Text {
  return capital(joined([turnsOf(when, firstTurn), healthOf(when)], ', ') || SCRIPT.always);
}

export function describeScriptLine({ actor, verb, whom, power }: BossScriptLine): Text {
  const receiver =
    whom === 'all' ? SCRIPT.wholeParty : whom === 'target' ? SCRIPT.theirTarget : whom;
  return joined([
    SCRIPT.lines[verb]({ name: actor, whom: receiver }),
    power !== undefined && SCRIPT.withPower({ verb: ACTIONS.verbs[verb], power }),
  ]);
}
