// What an author does on the map, as edits.
import type { Path } from '../content/source';
import { adding, removing } from './changes';
import type { Kind, MapRules, Square } from './kinds/kind';
import { beside, SIDE_NAMES, type Plot, type RoomMap, type Side } from './map';
import { set, type Edit } from './text/edits';
import { itemsOf, valueAt } from './values';

const LAST_SQUARE = 99;

export function isFree(rules: MapRules, map: RoomMap, square: Square): boolean {
  return (
    !map.at(square) && square.every((each) => each >= rules.firstSquare && each <= LAST_SQUARE)
  );
}

export function placing(rules: MapRules, { room }: Plot, square: Square): Edit[] {
  const keys = Object.entries(rules.keysFor(square));
  return keys.map(([key, value]) => set([...room.path, key], value));
}

/** A new room on a square, joined to the one that the author is in. */
export function building(
  kind: Kind,
  rules: MapRules,
  piece: unknown,
  { room }: Plot,
  square: Square,
): { edits: Edit[]; path: Path } {
  const given = {
    ...rules.keysFor(square),
    ...(rules.choiceTo && { choices: [rules.choiceTo(room.id, 'Go back')] }),
  };
  const made = adding(kind, piece, { sort: room.sort, near: room.path, given });
  const count = itemsOf(valueAt(room.value, ['choices'])).length;
  const there =
    rules.choiceTo && set([...room.path, 'choices', count], rules.choiceTo(made.id, 'Go on'));
  return { edits: there ? [made, there] : [made], path: made.path };
}

/** Where the wall between a room and its neighbour is written: on either side, on both or on none. */
export function wallsOf(map: RoomMap, plot: Plot, side: Side): Path[] {
  const opposite = SIDE_NAMES[(SIDE_NAMES.indexOf(side) + 2) % SIDE_NAMES.length];
  const written = (each: Plot | undefined, name: Side | undefined): Path[] => {
    const index = itemsOf(valueAt(each?.room.value, ['walls'])).indexOf(name);
    return each && index >= 0 ? [[...each.room.path, 'walls', index]] : [];
  };
  return [...written(plot, side), ...written(map.at(beside(plot.square, side)), opposite)];
}

export function togglingWall(
  kind: Kind,
  piece: unknown,
  map: RoomMap,
  plot: Plot,
  side: Side,
): Edit[] {
  const walls = wallsOf(map, plot, side);
  const count = itemsOf(valueAt(plot.room.value, ['walls'])).length;
  return walls.length > 0
    ? walls.map((path) => removing(kind, piece, path))
    : [set([...plot.room.path, 'walls', count], side)];
}
