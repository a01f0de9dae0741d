import type { World } from '../content/world';
import { sightSince, type Sight } from '../sight';
import type { Position } from './position';

/** Every room that the player knows of. The map and the coach may use no other. */
export function sightOf(world: World, position: Position): Map<number, Sight> {
  return sightSince([], 'glimpsed', world, position);
}
