import { isChallenge, roomAt, type World } from '../../content/world';
import { roomsWanted, type Wants } from '../../goal';
import { isLocked, keyRoomOf, keysNeeded, unlockedRoutes } from '../../keys';
import type { Position } from '../position';

interface Locks {
  /** The rooms that are still locked. */
  readonly shut: readonly number[];
  readonly isInReach: (room: number) => boolean;
  /** The rooms to take a key from before this goal can be won. */
  readonly keysFor: (goal: number, wants: Wants) => number[];
}

const NO_LOCKS: Locks = { shut: [], isInReach: () => true, keysFor: () => [] };

/** How the locks on the map stand between the hero and the goals. */
export function locksAround(world: World, { room: here, done }: Position): Locks {
  const shut = [...world.rooms.keys()].filter((room) => isLocked(world, room, done));
  if (shut.length === 0) return NO_LOCKS;
  const routes = unlockedRoutes(world, here, done, (room) => roomAt(world, room).type !== 'goal');
  const isInReach = (room: number): boolean => routes.has(room);
  const foes = [...routes.keys()].filter(
    (room) => isChallenge(roomAt(world, room)) && !done.includes(room),
  );
  const nearest = [...routes.keys()].find((room) =>
    shut.some((locked) => keyRoomOf(world, locked) === room),
  );
  return {
    shut,
    isInReach,
    keysFor(goal, wants) {
      const rooms = [goal, ...roomsWanted(wants)];
      if (rooms.every(isInReach) && foes.length >= wants.challenges) return [];
      const needed = keysNeeded(world, here, done, rooms).filter(isInReach);
      // Where any of several keys would do, none is needed by name.
      return needed.length > 0 || nearest === undefined ? needed : [nearest];
    },
  };
}
