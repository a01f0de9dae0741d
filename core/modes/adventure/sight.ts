import { goalsOf, roomsWanted, wantsOf } from './goal';
import { unlockedRoutes } from './keys';
import { exitsOf, roomNamed } from './map';
import type { Position } from './position';
import { isExpedition, roomAt, type World } from './world';

/**
 * `rumoured` rooms were put on the map by a hint; of a `glimpsed` one only the way in is seen. An
 * expedition shows more: the type of a glimpsed room, and the creature or lock of a rumoured one.
 */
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

/** An expedition sets out with a map of the lanes, and word of all that its goals want. */
function sightAtStart(world: World): Map<number, Sight> {
  if (!isExpedition(world)) return new Map();
  const wanted = goalsOf(world).flatMap(({ goal, index }) => [
    index,
    ...roomsWanted(wantsOf(world, goal, [])),
  ]);
  return new Map(
    world.rooms.map((_room, index) => [index, wanted.includes(index) ? 'rumoured' : 'glimpsed']),
  );
}

/** Every room that the player knows of. The map and the coach may use no other. */
export function sightOf(world: World, { visited, done, won }: Position): Map<number, Sight> {
  const sight = sightAtStart(world);
  const nextDoor = isExpedition(world) ? 'rumoured' : 'glimpsed';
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
