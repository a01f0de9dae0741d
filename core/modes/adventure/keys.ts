// Locked rooms. A key is got by finishing the room that holds it, so a position needs no list of keys.
import { roomAt, START, type World } from './content/world';
import { roomNamed, routesFrom } from './map';

/** The room whose key opens this one, if it has a lock. */
export function keyRoomOf(world: World, room: number): number | undefined {
  const { lock } = roomAt(world, room);
  return lock && roomNamed(world, lock.from);
}

export function isLocked(world: World, room: number, done: readonly number[]): boolean {
  const holder = keyRoomOf(world, room);
  return holder !== undefined && !done.includes(holder);
}

/** The keys that finishing these rooms gives. */
export function keysFrom(world: World, done: readonly number[]): string[] {
  const keys = world.rooms.flatMap(({ lock }, room) =>
    lock && !isLocked(world, room, done) ? lock.key : [],
  );
  return [...new Set(keys)];
}

/** `routesFrom`, for a hero with the keys of the rooms that are `done`. */
export function unlockedRoutes(
  world: World,
  start: number,
  done: readonly number[],
  canCross: (room: number) => boolean,
): Map<number, readonly number[]> {
  const isShut = (room: number): boolean => room !== start && isLocked(world, room, done);
  const routes = routesFrom(world, start, (room) => canCross(room) && !isShut(room));
  for (const room of routes.keys()) if (isShut(room)) routes.delete(room);
  return routes;
}

/** All that a hero can get to who finishes every room that can be crossed, and so takes its key. */
export function reachedWithKeys(world: World, canCross: (room: number) => boolean): number[] {
  for (let reached: number[] = []; ;) {
    const further = [...unlockedRoutes(world, START, reached.filter(canCross), canCross).keys()];
    if (further.length === reached.length) return further;
    reached = further;
  }
}

/** The rooms whose keys are needed to get from `start` to all of these, whichever way is taken. */
export function keysNeeded(
  world: World,
  start: number,
  done: readonly number[],
  rooms: readonly number[],
): number[] {
  const holderOf = (room: number): number | undefined =>
    room !== start && isLocked(world, room, done) ? keyRoomOf(world, room) : undefined;
  const holders = new Set(world.rooms.flatMap((_room, room) => holderOf(room) ?? []));
  const wanted = new Set(rooms);
  const without = Array.from(holders, (holder) => {
    const others = [...world.rooms.keys()].filter((room) => room !== holder);
    const canCross = (room: number): boolean => roomAt(world, room).type !== 'goal';
    return { holder, routes: unlockedRoutes(world, start, others, canCross) };
  });
  // The loop also visits the rooms that it adds, since a key may lie behind another lock.
  for (const room of wanted) {
    for (const { holder, routes } of without) if (!routes.has(room)) wanted.add(holder);
  }
  return [...wanted].filter((room) => !rooms.includes(room));
}

export function keyTo(world: World, room: number): string {
  return roomAt(world, room).lock?.key ?? '';
}
