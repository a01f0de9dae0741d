import { difference, partition, sumBy, without } from 'es-toolkit';
import { memoize } from '../../../memoize';
import { isChallenge, prizeAt, roomAt, roomOfType, wordsAt, type World } from '../content/world';
import { goalsOf, roomsWanted, wantsOf } from '../goal';
import { keysNeeded } from '../keys';
import { routesFrom } from '../map';
import type { Position } from './position';
import { TIME } from './terms';
import { stepsToWin } from './tour';

// The least daylight in which a goal could still be won. It is never too much, so a game that it calls lost is.

type Progress = Pick<Position, 'room' | 'won' | 'done'>;

/** Past this many partial routes the search gives up, and leaves out the fights that the goal does not name. */
const MOST_ROUTES = 50_000;

export interface Errand {
  readonly daylight: number;
  /** The rooms to go to, in the best order. */
  readonly stops: readonly number[];
}

const stepsIn = memoize((world: World) =>
  world.rooms.map((_room, from) =>
    routesFrom(world, from, (room) => roomAt(world, room).type !== 'goal'),
  ),
);

/** The rooms whose creature could still be beaten. */
function fightsLeft(world: World, { done }: Pick<Position, 'done'>): number[] {
  return world.rooms.flatMap((room, index) =>
    isChallenge(room) && !done.includes(index) ? [index] : [],
  );
}

function shortest(
  world: World,
  start: number,
  goal: number,
  named: readonly number[],
  spare: readonly number[],
  extras: number,
): Errand | undefined {
  const steps = (from: number, to: number): number =>
    stepsIn(world)[from]?.get(to)?.length ?? Infinity;
  let best: Errand = { daylight: Infinity, stops: [] };
  let routes = 0;
  const go = (
    stops: readonly number[],
    walked: number,
    wanted: readonly number[],
    owed: number,
  ): void => {
    const here = stops.at(-1) ?? start;
    const least = Math.max(
      steps(here, goal),
      ...wanted.map((stop) => steps(here, stop) + steps(stop, goal)),
    );
    if (walked + least >= best.daylight || ++routes > MOST_ROUTES) return;
    if (wanted.length + owed === 0) best = { daylight: walked + least, stops };
    const options = owed > 0 ? [...wanted, ...difference(spare, stops)] : wanted;
    for (const stop of options.toSorted((one, other) => steps(here, one) - steps(here, other))) {
      go(
        [...stops, stop],
        walked + steps(here, stop),
        without(wanted, stop),
        wanted.includes(stop) ? owed : owed - 1,
      );
    }
  };
  go([], 0, named, extras);
  return routes > MOST_ROUTES ? undefined : best;
}

/** By way of the rooms that the goal names, their keys, and the nearest of any other fights that it wants. */
export function errandTo(world: World, goal: number, { room, won, done }: Progress): Errand {
  const wants = wantsOf(world, roomOfType(world, goal, 'goal'), won, done);
  const wanted = roomsWanted(wants);
  const named = [...wanted, ...keysNeeded(world, room, done, [goal, ...wanted])];
  const [sure, spare] = partition(fightsLeft(world, { done }), (fight) => named.includes(fight));
  const extras = Math.max(0, wants.challenges - sure.length);
  const walk = shortest(world, room, goal, named, spare, extras) ?? {
    daylight: stepsToWin(world, goal, { room, won, done }),
    stops: named,
  };
  const chests = named.filter((stop) => roomAt(world, stop).type === 'chest').length;
  return { ...walk, daylight: walk.daylight * TIME.step + chests * TIME.try };
}

export function mostDaylightAt(world: World, room: number): number {
  return Math.max(0, ...wordsAt(world, room).map((word) => prizeAt(world, word).daylight ?? 0));
}

/** All the daylight that words not yet taken could add. */
function daylightToFind(world: World, { done }: Progress): number {
  return sumBy(difference([...world.rooms.keys()], done), (room) => mostDaylightAt(world, room));
}

/** Whether night would fall before any goal, with every roll at its best. */
export function isTooLate(world: World, position: Progress & Pick<Position, 'daylight'>): boolean {
  const time = position.daylight + daylightToFind(world, position);
  return goalsOf(world).every(({ index }) => errandTo(world, index, position).daylight > time);
}

/** Whether spending this much daylight, and so coming to this room, would make it too late. */
export function leavesTooLate(
  world: World,
  position: Position,
  daylight: number,
  room = position.room,
): boolean {
  return isTooLate(world, { ...position, room, daylight: position.daylight - daylight });
}
