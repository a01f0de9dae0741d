import type { Move } from '../../game/mode';
import { toAction } from './moves';
import type { Position } from './position';
import { fighterAt, shortName, type Roster, type Seat } from './roster';
import { bossesAct, memberActs, nextMember, verdict, type Deed } from './rules';

/** What the bosses would do if their turn came now. */
export function bossesNextTurn({ phase, turn, battle }: Position, roster: Roster): readonly Deed[] {
  if (phase !== 'briefing' && phase !== 'choosing') return [];
  return bossesAct(battle, roster, phase === 'briefing' ? turn : turn + 1).happened;
}

/** The HP that these deeds take from someone, or give to them. */
export function received(
  deeds: readonly Deed[],
  seat: Seat,
  verb: 'attack' | 'heal',
): number | undefined {
  const amounts = deeds.flatMap((deed) =>
    deed.type === verb && deed.receiver === seat ? [deed.amount] : [],
  );
  return amounts.length > 0 ? amounts.reduce((sum, amount) => sum + amount) : undefined;
}

/** One boss's part in these deeds, as phrases: "hits Wren for 10". */
export function intentsOf(deeds: readonly Deed[], boss: Seat, roster: Roster): string[] {
  const own = deeds.filter(({ actor }) => actor === boss);
  return own.flatMap((deed, index) => {
    if (!('amount' in deed)) return [];
    const name = shortName(fighterAt(roster, deed.receiver));
    if (deed.type === 'defend') return [`taunts ${name}`];
    if (deed.type === 'heal') return [`heals ${name} for ${deed.amount}`];
    if (!deed.isSweep) return [`hits ${name} for ${deed.amount}`];
    const earlier = own.slice(0, index).findLast((other) => 'amount' in other);
    const isSameSweep =
      earlier && 'amount' in earlier && earlier.isSweep && earlier.receiver < deed.receiver;
    return isSameSweep ? [] : [`hits everyone for up to ${deed.power}`];
  });
}

/** The last commands of everyone yet to act this turn; none if one of them has no last command. */
export function repeatTurn({ phase, actor, battle, lastMoves }: Position, roster: Roster): Move[] {
  const moves: Move[] = [];
  let seat: Seat | undefined = phase === 'choosing' ? actor : undefined;
  while (seat !== undefined && !verdict(battle, roster)) {
    const move = lastMoves[seat];
    const action = move && toAction(move);
    if (!action) return [];
    moves.push(move);
    battle = memberActs(battle, roster, seat, action).position;
    seat = nextMember(battle, roster, seat);
  }
  return moves;
}
