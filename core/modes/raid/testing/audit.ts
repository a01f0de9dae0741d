// What the generator promises, checked through the game's own chart wherever that is fast enough.
import { inOrder, playOut } from '../../../game/play-out';
import { seedRandom, takeDice } from '../../../game/random';
import { medalOf } from '../classic/par';
import type { Position } from '../classic/position';
import { TURN_LIMIT } from '../classic/rules';
import { scenarioSchema } from '../content/scenario';
import type { Proved } from '../generator/devise';
import { setupOf } from '../log/record';
import { raid } from '../mode';
import { fastestWin, openingOf } from '../search/fastest';
import { endBy, haphazard, isWonByRote, obvious, type Policy } from '../search/plain-play';
import { isVictory } from '../search/rating';

function earnsGold({ scenario, solution }: Proved): boolean {
  const setup = setupOf(scenario);
  const { position } = playOut<Position>(raid, setup, inOrder(solution));
  return position.turn === scenario.par.turns - 1 && medalOf(position, setup) === 'gold';
}

export function faultsOf(proved: Proved): string[] {
  const { scenario } = proved;
  const { field, state } = openingOf(scenario);
  const faster = fastestWin(field, state, scenario.par.turns - 1, { left: Infinity });
  return [
    !scenarioSchema.safeParse(scenario).success && 'it is no valid raid',
    !earnsGold(proved) && 'its solution does not earn gold in par',
    faster.plan !== undefined && 'par can be beaten',
  ].filter((fault) => fault !== false);
}

/** How play without thought fares. The last two are shares of so many games. */
export function plainResults(
  { scenario }: Proved,
  games: number,
): Record<'obviousPar' | 'obviousWins' | 'rotePar' | 'randomWins' | 'randomInRoleWins', number> {
  const {
    field: { arena },
    state,
  } = openingOf(scenario);
  const wins = (policy: Policy, turns = TURN_LIMIT): boolean =>
    isVictory(endBy(arena, state, policy, turns) ?? 0);
  const dice = takeDice(seedRandom('audit'));
  const shareOf = (policy: Policy): number =>
    Array.from({ length: games }).filter(() => wins(policy)).length / games;
  const policies = [obvious(arena, false), obvious(arena, true)];
  return {
    obviousPar: Number(policies.some((policy) => wins(policy, scenario.par.turns))),
    obviousWins: Number(policies.some((policy) => wins(policy))),
    rotePar: Number(isWonByRote(arena, state, scenario.par.turns)),
    randomWins: shareOf(haphazard(arena, dice, false)),
    randomInRoleWins: shareOf(haphazard(arena, dice, true)),
  };
}
