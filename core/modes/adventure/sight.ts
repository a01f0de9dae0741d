import { roomAt, type World } from './content/world';
import { unlockedRoutes } from './keys';
import { exitsOf, roomNamed } from './map';
import type { Position } from './position';

/** `rumoured` rooms are on the map by name; of a `glimpsed` one only the way in is seen. */
export type Sight = 'visited' | 'rumoured' | 'glimpsed';

/** A creature bars its room until it is beaten, and a goal is never walked through. */
export function canCross(world: World, { visited, done }: Position, room: number): boolean {
  const { type } = roomAt(world, room);
  return visited.includes(room) && type !== 'goal' && (type !== 'fight' || done.includes(room));
}

/** The routes that the hero knows: through visited rooms, and at most one step beyond. */
export function knownRoutes(world: World, position: Position): Map<number, readonly number[]> {
  return unlockedRoutes(world, position.room, position.done, (room) =>
    canCross(world, position, room),
  );
}

/** What was known at the start, and all that has been seen or heard of since. */
export function sightSince(
  atStart: Iterable<readonly [number, Sight]>,
  nextDoor: Sight,
  world: World,
  { visited, done, won }: Position,
): Map<number, Sight> {
  const sight = new Map(atStart);
  for (const room of visited) {
    if (roomAt(world, room).type === 'goal') continue;
    for (const { to } of exitsOf(world, room)) sight.set(to, nextDoor);
  }
  for (const index of done) {
    const room = roomAt(world, index);
    if (room.type !== 'joker' || !room.reveals || won.includes(index)) continue;
    const revealed = roomNamed(world, room.reveals);
    if (revealed !== undefined) sight.set(revealed, 'rumoured');
  }
  for (const room of visited) sight.set(room, 'visited');
  return sight;
}
