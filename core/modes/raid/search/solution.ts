import type { Move } from '../../../game/setup';
import { BEGIN } from '../classic/moves';
import type { Scenario } from '../content/scenario';
import type { Budget } from './arena';
import { fastestWin, likelyWin, openingOf } from './fastest';
import { nextPlay, type Plan } from './plan';
import { victoryIn } from './rating';
import { moveOfPlay } from './space';
import { sweep } from './sweep';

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
    moves.push(moveOfPlay(arena, state, play));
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

/** The same, and only if no other victory in as many turns leaves the party more health. */
export function proveGold(scenario: Scenario, turns: number, budget: Budget): Solution | undefined {
  const { field, state } = openingOf(scenario);
  if (field.arena.isOver(state)) return undefined;
  if (fastestWin(field, state, turns - 1, budget).ceiling !== victoryIn(turns)) return undefined;
  const likely = likelyWin(field, state, victoryIn(turns), { left: budget.left / 4 });
  const swept = likely && sweep(field, state, likely, budget, { settlesTies: true });
  return swept?.isFinished ? solutionOf(scenario, swept.plan) : undefined;
}
