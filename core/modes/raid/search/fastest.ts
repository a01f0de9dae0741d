// Proofs for short battles, where a deadline leaves so few blows to spare that every line can be tried.
import type { Arena, Budget, State } from './arena';
import { ceilingOf } from './ceiling';
import { isVictory, victoryIn, type Merit } from './merit';
import { outlookOf } from './outlook';
import { NO_PLAYS, type Plan } from './plan';
import { sweep, type Field } from './sweep';

export function fieldOf(arena: Arena, state: State): Field {
  const outlook = outlookOf(arena, state);
  return { arena, outlook, ceiling: ceilingOf(arena, outlook) };
}

/**
 * Looks for a victory within `turns`, allowing one turn more at a time. Nothing ends better than
 * the ceiling that it gives, so a plan that meets it is proved the fastest.
 */
export function fastestWin(
  field: Field,
  state: State,
  turns: number,
  budget: Budget,
): { plan?: Plan; ceiling: Merit } {
  const order = field.arena.roster.bosses.map(({ seat }) => seat);
  let ceiling = field.ceiling(state);
  for (; isVictory(ceiling) && ceiling >= victoryIn(turns); ceiling--) {
    const slower = { plays: NO_PLAYS, order, merit: ceiling - 1, margin: Infinity };
    const { plan, isFinished } = sweep(field, state, slower, budget);
    if (plan !== slower) return { plan, ceiling };
    if (!isFinished) break;
  }
  return { ceiling };
}

/** The victory as fast as this one that leaves the party the most HP. */
export function healthiestWin(
  field: Field,
  state: State,
  fastest: Plan,
  budget: Budget,
): { plan: Plan; isFinished: boolean } {
  return sweep(field, state, fastest, budget, { settlesTies: true });
}
