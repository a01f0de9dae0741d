import type { Move } from '../../game/mode';
import { toAction } from './moves';
import type { Position } from './position';
import type { Roster, Seat } from './roster';
import { bossesAct, memberActs, nextMember, verdict, type Deed } from './rules';

/** What the bosses would do if their turn came now. */
export function bossesNextTurn({ phase, battle }: Position, roster: Roster): readonly Deed[] {
  return phase === 'briefing' || phase === 'choosing' ? bossesAct(battle, roster).happened : [];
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
