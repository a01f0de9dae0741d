import type { Move } from '../../../game/setup';
import { memoize } from '../../../memoize';
import type { Text } from '../../../messages/text';
import { toAction } from './moves';
import type { Position } from './position';
import { fighterAt, shortName, type Roster, type Seat } from './roster';
import {
  bossesAct,
  continuesSweep,
  isAlive,
  memberActs,
  nextMember,
  verdict,
  type Action,
  type Battle,
  type Blow,
  type Deed,
} from './rules';
import { SCRIPT } from './words/messages';

/** The turn, counted from 0, in which the bosses act next. */
export function comingTurn({ phase, turn }: Position): number {
  return phase === 'briefing' ? turn : turn + 1;
}

/** What the bosses would do if their turn came now. */
export function bossesNextTurn(position: Position, roster: Roster): readonly Deed[] {
  return nextTurnsOf(roster)(position);
}

/** The table asks at every hover, and the answer may be a hundred thousand deeds. */
const nextTurnsOf = memoize((roster: Roster) =>
  memoize((position: Position): readonly Deed[] => {
    const { phase, battle } = position;
    if (phase !== 'briefing' && phase !== 'choosing') return [];
    return bossesAct(battle, roster, comingTurn(position)).happened;
  }),
);

interface Share {
  attack?: number;
  heal?: number;
  falls?: true;
  isTaunted?: true;
  /** Their own blows, heals and taunts, with only the first blow of each attack on all. */
  readonly acts: Blow[];
}

/** Each seat's part in these deeds, sorted out once: there may be a hundred thousand of them. */
const sharesOf = memoize((deeds: readonly Deed[]): Share[] => {
  const shares: Share[] = [];
  const shareOf = (seat: Seat): Share => (shares[seat] ??= { acts: [] });
  let last: Blow | undefined;
  for (const deed of deeds) {
    if (deed.type === 'fell') shareOf(deed.actor).falls = true;
    if (!('amount' in deed)) continue;
    if (!deed.isSweep || !continuesSweep(last, deed)) shareOf(deed.actor).acts.push(deed);
    last = deed;
    const share = shareOf(deed.receiver);
    if (deed.type !== 'defend') share[deed.type] = (share[deed.type] ?? 0) + deed.amount;
    else if (deed.receiver !== deed.actor) share.isTaunted = true;
  }
  return shares;
});

export function shareIn(deeds: readonly Deed[], seat: Seat): Readonly<Share> {
  return sharesOf(deeds)[seat] ?? { acts: [] };
}

/** The HP that these deeds take from someone, or give to them. */
export function received(
  deeds: readonly Deed[],
  seat: Seat,
  verb: 'attack' | 'heal',
): number | undefined {
  return shareIn(deeds, seat)[verb];
}

/** What these deeds come to for someone: the HP that they gain, or lose if below 0, or their death. */
export function fateOf(deeds: readonly Deed[], seat: Seat): number | 'dies' | undefined {
  const { attack = 0, heal = 0, falls } = shareIn(deeds, seat);
  if (falls) return 'dies';
  return attack > 0 || heal > 0 ? heal - attack : undefined;
}

/** One boss's part in these deeds, as phrases: "hits Wren for 10". */
export function intentsOf(deeds: readonly Deed[], boss: Seat, roster: Roster): Text[] {
  return shareIn(deeds, boss).acts.map((deed) => {
    const { type, receiver, amount, power, isSweep } = deed;
    if (isSweep) return SCRIPT.willSweep({ power });
    const whom = shortName(fighterAt(roster, receiver));
    const last = deeds.findLast((other) => other.type === 'attack' && other.receiver === receiver);
    if (last === deed && fateOf(deeds, receiver) === 'dies') return SCRIPT.willKill({ whom });
    return SCRIPT.will[type]({ whom, amount });
  });
}

/** Whether it is aimed at somebody who is dead. */
export function isTooLate(action: Action, battle: Battle): boolean {
  return action !== 'pass' && action.whom !== 'target' && !isAlive(battle, action.whom);
}

/**
 * The last commands of everyone yet to act this turn, up to one that is aimed at the dead. None if one of
 * them has no last command.
 */
export function repeatTurn({ phase, actor, battle, lastMoves }: Position, roster: Roster): Move[] {
  const moves: Move[] = [];
  let seat: Seat | undefined = phase === 'choosing' ? actor : undefined;
  while (seat !== undefined && !verdict(battle, roster)) {
    const move = lastMoves[seat];
    const action = move && toAction(move);
    if (!action) return [];
    if (isTooLate(action, battle)) break;
    moves.push(move);
    battle = memberActs(battle, roster, seat, action).position;
    seat = nextMember(battle, roster, seat);
  }
  return moves;
}

/** An action and the bosses' answer to it, if those who have yet to act did nothing. */
export function turnAfter(
  position: Position,
  roster: Roster,
  action: Action,
): { deeds: readonly Deed[]; answer: readonly Deed[] } {
  const own = memberActs(position.battle, roster, position.actor, action);
  const answer = verdict(own.position, roster)
    ? []
    : bossesAct(own.position, roster, comingTurn(position)).happened;
  return { deeds: [...own.happened, ...answer], answer };
}

/** Whether a boss ever strikes at whoever has taunted it. */
export function canBeTaunted(boss: Seat, { bossScript }: Roster, battle: Battle): boolean {
  return bossScript.some(
    ({ actor, verb, whom }) =>
      actor === boss &&
      (whom === 'target' || (whom !== 'all' && verb !== 'heal' && !isAlive(battle, whom))),
  );
}
