import type { Move } from '../../../game/setup';
import { BEGIN, toMove } from './moves';
import type { Position } from './position';
import { rosterOf, type Roster, type Seat } from './roster';
import type { Action } from './rules';
import type { Scenario } from '../content/scenario';

/** The living act once a turn and the dead never return, so the turn says which line is due. */
function scriptedAction({ playerScript }: Roster, member: Seat, turn: number): Action {
  const lines = playerScript?.[member] ?? [];
  return lines[turn % lines.length] ?? 'pass';
}

/** The player script's next move, if there is a script and the battle is not over. */
export function scriptedMove(
  { phase, actor, turn }: Position,
  scenario: Scenario,
): Move | undefined {
  if (!scenario.playerScript) return undefined;
  if (phase === 'briefing') return BEGIN;
  return phase === 'choosing' ? toMove(scriptedAction(rosterOf(scenario), actor, turn)) : undefined;
}

/** What the script has for each member in a turn, living or not. */
export function scriptedTurn(scenario: Scenario, turn: number): Move[] {
  const roster = rosterOf(scenario);
  return roster.party.map(({ seat }) => toMove(scriptedAction(roster, seat, turn)));
}
