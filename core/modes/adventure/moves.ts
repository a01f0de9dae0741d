import type { Move } from '../../game/setup';
import { DIRECTIONS, type Direction, type World } from './content/world';
import { isLocked } from './keys';
import { exitsOf } from './map';
import type { Position } from './position';
import { knownRoutes } from './sight';

const DEEDS = { o: 'open', l: 'laugh', i: 'insult', f: 'fight', a: 'abandon', t: 'eat' } as const;

export type JourneyEvent =
  | { type: (typeof DEEDS)[keyof typeof DEEDS] }
  | { type: 'walk'; way: Direction | number }
  | { type: 'answer'; guess: string };

/** Followed by the guess. */
export const ANSWER = '=';
export const LONGEST_GUESS = 200;

/** Walks to any room that the hero knows a route to. */
export function travelTo(room: number): Move {
  return `@${room}`;
}

export function stepTowards(direction: Direction): Move {
  return direction.charAt(0);
}

export function toJourneyEvent(move: Move): JourneyEvent | undefined {
  const direction = DIRECTIONS.find((way) => stepTowards(way) === move);
  if (direction) return { type: 'walk', way: direction };
  if (/^@(0|[1-9]\d{0,2})$/.test(move)) return { type: 'walk', way: Number(move.slice(1)) };
  if (Object.hasOwn(DEEDS, move)) return { type: DEEDS[move as keyof typeof DEEDS] };
  const guess = move.slice(1).trim().slice(0, LONGEST_GUESS);
  return move.startsWith(ANSWER) && guess ? { type: 'answer', guess } : undefined;
}

/** The rooms that an event walks through, its end included: none if it leads nowhere. */
export function routeOf(
  world: World,
  position: Position,
  event: JourneyEvent | { type: string },
): readonly number[] {
  if (!('way' in event)) return [];
  if (typeof event.way === 'number') return knownRoutes(world, position).get(event.way) ?? [];
  const exit = exitsOf(world, position.room).find(({ direction }) => direction === event.way);
  return exit ? [exit.to] : [];
}

/** The locked room that an event would walk into. */
export function lockMet(
  world: World,
  position: Position,
  event: JourneyEvent | { type: string },
): number | undefined {
  return routeOf(world, position, event).find((room) => isLocked(world, room, position.done));
}
