// Proofs for short battles, where a deadline leaves so few blows to spare that every line can be tried.
import { openingPosition } from '../classic/position';
import { rosterOf } from '../classic/roster';
import type { Scenario } from '../content/scenario';
import { Arena, type Budget, type State } from './arena';
import { ceilingOf } from './ceiling';
import { outlookOf } from './outlook';
import { NO_PLAYS, type Plan } from './plan';
import { isVictory, victoryIn, type Rating } from './rating';
import { sweep, type Field } from './sweep';

/** About what one more position in a beam costs over a short battle. */
const WORK_OF_A_STRAND = 20_000;

export function fieldOf(arena: Arena, state: State): Field {
  const outlook = outlookOf(arena, state);
  return { arena, outlook, ceiling: ceilingOf(arena, outlook) };
}

/** A battle at its first member's first choice. */
export function openingOf(scenario: Scenario): { field: Field; state: State } {
  const arena = new Arena(rosterOf(scenario));
  const state = arena.stateOf(openingPosition(scenario));
  return { field: fieldOf(arena, state), state };
}

/** No real plan, but an ending for a search to beat. */
function standIn({ arena }: Field, rating: Rating, margin: number): Plan {
  return { plays: NO_PLAYS, order: arena.roster.bosses.map(({ seat }) => seat), rating, margin };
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
): { plan?: Plan; ceiling: Rating } {
  let ceiling = field.ceiling(state);
  for (; isVictory(ceiling) && ceiling >= victoryIn(turns); ceiling--) {
    const slower = standIn(field, ceiling - 1, Infinity);
    const { plan, isFinished } = sweep(field, state, slower, budget);
    if (plan !== slower) return { plan, ceiling };
    if (!isFinished) break;
  }
  return { ceiling };
}

/** The victory as fast as this one that leaves the party the most HP, of those in as wide a beam as the budget allows. */
export function healthiestWin(field: Field, state: State, fastest: Plan, budget: Budget): Plan {
  const widest = Math.ceil(budget.left / WORK_OF_A_STRAND);
  return sweep(field, state, fastest, budget, { settlesTies: true, widest }).plan;
}

/** A victory of this rating or better, if a beam finds one. */
export function likelyWin(
  field: Field,
  state: State,
  rating: Rating,
  budget: Budget,
): Plan | undefined {
  const none = standIn(field, rating, 0);
  const plan = healthiestWin(field, state, none, budget);
  return plan === none ? undefined : plan;
}
