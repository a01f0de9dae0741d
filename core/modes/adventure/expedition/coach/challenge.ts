import { memoize } from '../../../../memoize';
import { challengeAt, type World } from '../../content/world';
import { prizeAtStake } from '../../rules';
import { canThrow, comeRound, matchupAt } from '../combat';
import type { Position } from '../position';
import { fullHealth } from '../sword';
import { TIME } from '../terms';
import { duelOf, type Duel, type Exits } from './duel';
import type { Outset } from './estimate';
import { appraiser, freshPlans, revised } from './planner';
import { surveyOf } from './survey';

/** A challenge in hand is worked out exactly, and one put off only estimated, which flatters it. */
const IN_THE_BUSH = 0.9;
const TIE_BREAK = 0.001;

export function outsetOf({ room, health, daylight, trifles }: Position): Outset {
  return { room, health, daylight, trifles };
}

function remembering(work: (health: number) => number): (health: number) => number {
  const known: number[] = [];
  return (health) => (known[health] ??= work(health));
}

/** The way out of a challenge for each sword. Plans are made once, for a hero in good health and in bad. */
function exitsFor(
  world: World,
  position: Position,
  solvable: readonly number[],
): (carried: number[]) => Exits {
  const { room, from, done, won, daylight } = position;
  const victor = { ...position, done: [...done, room], won: [...won, room] };
  const before = surveyOf(world, position, solvable);
  const after = surveyOf(world, victor, solvable);
  const { health: full, mend } = before.sword;
  const winning = (health: number): Outset => ({
    ...outsetOf(position),
    health: Math.min(full, health + mend),
    pending: before.bouts[room],
  });
  const leaving = (health: number): Outset => ({
    ...outsetOf(position),
    room: from,
    health,
    daylight: daylight - TIME.abandon,
  });
  const begun = freshPlans(before, { ...outsetOf(position), health: Math.ceil(0.8 * full) });
  const sound = [...begun, ...freshPlans(after, winning(Math.ceil(0.5 * full)))];
  const onward = [
    ...sound,
    ...[0.8, 0.15].map((share) => revised(after, winning(Math.ceil(share * full)), sound)),
  ];
  const back = [...begun, revised(before, leaving(Math.ceil(0.3 * full)), begun)];

  function ifLost(loser: Position): number {
    if (prizeAtStake(challengeAt(world, room), loser.carried) === undefined) return 0;
    const woken = comeRound(world, loser).position;
    return woken.daylight
      ? appraiser(surveyOf(world, woken, solvable), back)({ ...outsetOf(woken), room: from })
      : 0;
  }

  return (carried) => {
    const ifWon = appraiser(surveyOf(world, { ...victor, carried }, solvable), onward);
    const ifLeft = appraiser(surveyOf(world, { ...position, carried }, solvable), back);
    return {
      // Where the game is as good as won or lost, the healthier way through is still preferred.
      won: remembering((health) => ifWon(winning(health)) * (1 - TIE_BREAK / health)),
      left: remembering((health) =>
        daylight > TIME.abandon ? IN_THE_BUSH * ifLeft(leaving(health)) : 0,
      ),
      lost: ifLost({ ...position, carried }),
    };
  };
}

function workOut(world: World, position: Position, solvable: readonly number[]): Duel {
  const exitsWith = exitsFor(world, position, solvable);
  const { health: most } = challengeAt(world, position.room).creature;
  const withSword = (carried: number[], lighter?: Parameters<typeof duelOf>[3]): Duel =>
    duelOf(matchupAt(world, { ...position, carried }), exitsWith(carried), most, lighter);
  if (!canThrow(position)) return withSword(position.carried);
  const rest = position.carried.slice(0, -1);
  return withSword(position.carried, {
    duel: withSword(rest),
    full: fullHealth(world, rest),
  });
}

/** The rounds of a challenge are asked about one after another, so only the latest is kept. */
const latestIn = memoize<World, { key?: string; duel?: Duel }>(() => ({}));

export function duelAt(world: World, position: Position, solvable: readonly number[]): Duel {
  const { room, from, visited, done, won, carried, trifles, daylight, hasThrown } = position;
  const key = JSON.stringify([
    room,
    from,
    visited,
    done,
    won,
    carried,
    trifles,
    daylight,
    hasThrown,
    solvable,
  ]);
  const latest = latestIn(world);
  if (latest.key !== key || !latest.duel) {
    latest.duel = workOut(world, position, solvable);
    latest.key = key;
  }
  return latest.duel;
}
