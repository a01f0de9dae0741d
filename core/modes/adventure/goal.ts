import { roomNamed } from './map';
import { isChallenge, type RoomOf, type World } from './world';

/** What a goal still asks for. */
export interface Wants {
  readonly challenges: number;
  readonly rooms: readonly number[];
}

export function wantsOf(world: World, goal: RoomOf<'goal'>, won: readonly number[]): Wants {
  const named = new Set((goal.beaten ?? []).flatMap((name) => roomNamed(world, name) ?? []));
  return {
    challenges: Math.max(0, goal.challenges - won.length),
    rooms: [...named].filter((room) => !won.includes(room)),
  };
}

export function isOpen(world: World, goal: RoomOf<'goal'>, won: readonly number[]): boolean {
  const { challenges, rooms } = wantsOf(world, goal, won);
  return challenges === 0 && rooms.length === 0;
}

/** A joker that has been laughed at will never fight, and a goal may have needed that fight. */
export function isStranded(
  world: World,
  { done, won }: Record<'done' | 'won', readonly number[]>,
): boolean {
  const left = world.rooms.flatMap((room, index) =>
    isChallenge(room) && !done.includes(index) ? [index] : [],
  );
  return !world.rooms.some(
    (room) => room.type === 'goal' && isOpen(world, room, [...won, ...left]),
  );
}
