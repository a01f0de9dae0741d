import type { Move } from '../../../game/setup';
import { BEGIN, toMove } from '../classic/moves';
import { VERBS, type Scenario } from '../content/scenario';
import { BASE, receiverOf, type Budget } from './arena';
import { fastestWin, likelyWin, openingOf } from './fastest';
import { nextPlay, type Plan } from './plan';
import { victoryIn } from './rating';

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
