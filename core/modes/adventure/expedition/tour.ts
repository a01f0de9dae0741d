import { roomAt, roomOfType, START, type World } from '../content/world';
import { roomsWanted, wantsOf } from '../goal';
import { keysNeeded } from '../keys';
import { routesFrom } from '../map';
import type { Position } from './position';

/** With more stops than this, only the first few are put in their best order. */
const MOST_STOPS = 6;

/** The fewest steps to a goal, by way of the rooms that it names. */
function shortestTour(world: World, stops: readonly number[], goal: number, start: number): number {
  const canCross = (room: number): boolean => roomAt(world, room).type !== 'goal';
  const routes = new Map(
    [start, ...stops].map((room) => [room, routesFrom(world, room, canCross)]),
  );
  const steps = (from: number, to: number): number => routes.get(from)?.get(to)?.length ?? Infinity;
  const onward = (from: number, left: readonly number[]): number =>
    left.length === 0
      ? steps(from, goal)
      : Math.min(
          ...left.map((stop, place) => steps(from, stop) + onward(stop, left.toSpliced(place, 1))),
        );
  return onward(start, stops.slice(0, MOST_STOPS));
}

/** The fewest steps in which a goal could still be won, leaving aside any challenges that it does not name. */
export function stepsToWin(
  world: World,
  goal: number,
  { room, won, done }: Pick<Position, 'room' | 'won' | 'done'> = { room: START, won: [], done: [] },
): number {
  const wants = wantsOf(world, roomOfType(world, goal, 'goal'), won, done);
  const stops = roomsWanted(wants);
  return shortestTour(
    world,
    [...stops, ...keysNeeded(world, room, done, [goal, ...stops])],
    goal,
    room,
  );
}
