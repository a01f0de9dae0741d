// What the generator promises, checked through the game's own chart wherever that is fast enough.
import { inOrder, playOut } from '../../../game/play-out';
import { seedRandom, takeDice } from '../../../game/random';
import { priest, rogue, warrior } from '../content/build';
import type { Proved } from '../generator/devise';
import { setupOf } from '../log/record';
import { raid } from '../mode';
import { medalOf } from '../classic/par';
import type { Position } from '../classic/position';
import { TURN_LIMIT } from '../classic/rules';
import { scenarioSchema, type Member } from '../content/scenario';
import { fastestWin, openingOf } from '../search/fastest';
import { isVictory } from '../search/rating';
import { endBy, haphazard, isWonByRote, obvious, type Policy } from '../search/plain-play';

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

/** Two to five members with uneven powers, of whom one at least is a Rogue. */
export function anyParty(seed: string): Member[] {
  const dice = takeDice(seedRandom(`party ${seed}`));
  const roll = (least: number, most: number): number => dice.between(least, most);
  const kinds = [
    (name: string) => rogue(name, { attack: roll(8, 16), defense: roll(0, 4) }),
    (name: string) => warrior(name, { attack: roll(0, 8), defense: roll(4, 12) }),
    (name: string) => priest(name, { attack: roll(0, 4), heal: roll(8, 16) }),
  ];
  const others = ['Bel', 'Cob', 'Dun', 'Eve'].slice(0, roll(1, 4));
  return [rogue('Ash', { attack: roll(8, 20) }), ...others.map((name) => dice.pick(kinds)(name))];
}
