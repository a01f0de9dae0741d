// Proofs for short battles, where a deadline leaves so few blows to spare that every line can be tried.
import type { Move } from '../../../game/setup';
import { BEGIN, toMove } from '../classic/moves';
import { openingPosition } from '../classic/position';
import { rosterOf } from '../classic/roster';
import { VERBS, type Scenario } from '../content/scenario';
import { Arena, BASE, receiverOf, type Budget, type State } from './arena';
import { ceilingOf } from './ceiling';
import { isVictory, victoryIn, type Rating } from './rating';
import { outlookOf } from './outlook';
import { nextPlay, NO_PLAYS, type Plan } from './plan';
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

/** A way to win, with each member's HP at its end. */
export interface Solution {
  readonly moves: readonly Move[];
  readonly hp: readonly number[];
}

export function solutionOf(scenario: Scenario, plan: Plan): Solution {
  const {
    field: { arena },
    state,
  } = openingOf(scenario);
  const moves = [BEGIN];
  while (!arena.isOver(state)) {
    const play = nextPlay(arena, state, plan);
    const verb = VERBS.find((candidate) => BASE[candidate] === play - receiverOf(play));
    // To wait is to taunt oneself, which changes nothing.
    moves.push(
      toMove(
        verb ? { verb, whom: receiverOf(play) } : { verb: 'defend', whom: arena.actor(state) },
      ),
    );
    arena.advance(state, play);
  }
  return { moves, hp: state.slice(arena.bosses, arena.seats) };
}

/** The best victory that a beam finds in so many turns, if none is faster. */
export function provePar(scenario: Scenario, turns: number, budget: Budget): Solution | undefined {
  const { field, state } = openingOf(scenario);
  if (field.arena.isOver(state)) return undefined;
  if (fastestWin(field, state, turns - 1, budget).ceiling !== victoryIn(turns)) return undefined;
  const plan = likelyWin(field, state, victoryIn(turns), budget);
  return plan && solutionOf(scenario, plan);
}
