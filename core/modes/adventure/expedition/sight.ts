import type { World } from '../content/world';
import { goalsOf, roomsWanted, wantsOf } from '../goal';
import { sightSince, type Sight } from '../sight';
import type { Position } from './position';

/** An expedition sets out with a map of the lanes, and word of all that its goals want. */
function sightAtStart(world: World): Map<number, Sight> {
  const wanted = goalsOf(world).flatMap(({ goal, index }) => [
    index,
    ...roomsWanted(wantsOf(world, goal, [])),
  ]);
  return new Map(
    world.rooms.map((_room, index) => [index, wanted.includes(index) ? 'rumoured' : 'glimpsed']),
  );
}

/** Here a glimpsed room shows its type, and a rumoured one its creature or its lock. */
export function sightOf(world: World, position: Position): Map<number, Sight> {
  return sightSince(sightAtStart(world), 'rumoured', world, position);
}
