// What an author does on the map, as edits.
import { isEqual, range, uniqBy } from 'es-toolkit';
import type { Path } from '../content/source';
import { present } from '../present';
import { adding, removing } from './changes';
import type { Kind, MapRules, Square } from './kinds/kind';
import { beside, mapOf, SIDE_NAMES, SIDES, type Plot, type RoomMap, type Side } from './map';
import { hasSameThings, type Thing } from './names';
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

export function joining(rules: MapRules, { room }: Plot, { room: other }: Plot): Edit[] {
  const count = itemsOf(valueAt(room.value, ['choices'])).length;
  return rules.choiceTo
    ? [set([...room.path, 'choices', count], rules.choiceTo(other.id, `Go to ${other.title}`))]
    : [];
}

/** Lays the rooms out as a tree: a column for each step from the start, and a row for each branch. */
export function tidying(kind: Kind, rules: MapRules, piece: unknown, near: Path): Edit[] {
  const { plots, ways } = mapOf(kind, rules, piece, near);
  // The ways are in the order of a search outwards, so the first to a room is by a shortest route.
  const firsts = uniqBy(ways, ({ to }) => to);
  const squares = new Map<Plot, Square>();
  let row = 0;
  const lay = (plot: Plot, column: number): void => {
    squares.set(plot, [column, row]);
    const before = row;
    for (const { from, to } of firsts) if (from === plot && !squares.has(to)) lay(to, column + 1);
    if (row === before) row++;
  };
  for (const plot of plots) if (!squares.has(plot)) lay(plot, 0);
  // A tree that outgrows the map is packed instead, each room beside the one that leads to it.
  const fits = [...squares.values()].flat().every((each) => each <= LAST_SQUARE);
  const packed = (): Plot[] => [
    ...mapOf(kind, { ...rules, squareOf: () => undefined }, piece, near).plots,
  ];
  return (fits ? Array.from(squares, ([plot, square]) => ({ ...plot, square })) : packed()).flatMap(
    (plot) => placing(rules, plot, plot.square),
  );
}

/** Pins any room that an edit would have pushed aside to where it was. */
export function holdingStill(kind: Kind, before: unknown, after: unknown, near: Path): Edit[] {
  const rules = kind.map;
  if (!rules || hasSameThings(kind, before, after)) return [];
  const squares = new Map(
    mapOf(kind, rules, before, near).plots.map(({ room, square }) => [room.id, square]),
  );
  const loose = mapOf(kind, rules, after, near).plots.filter(
    ({ room }) => squares.has(room.id) && !rules.squareOf(room.value),
  );
  const hasMoved = loose.some(({ room, square }) => !isEqual(square, squares.get(room.id)));
  return hasMoved
    ? loose.flatMap((plot) => placing(rules, plot, squares.get(plot.room.id) ?? plot.square))
    : [];
}

/** A copy under a name of its own, on the first free square beside it. */
export function duplicating(kind: Kind, rules: MapRules, piece: unknown, room: Thing): Edit {
  const map = mapOf(kind, rules, piece, room.path);
  const square = present(map.plots.find((plot) => plot.room.id === room.id)).square;
  const free = range(1, LAST_SQUARE)
    .flatMap((steps) =>
      SIDE_NAMES.map((side): Square => [
        square[0] + steps * SIDES[side][0],
        square[1] + steps * SIDES[side][1],
      ]),
    )
    .find((each) => isFree(rules, map, each));
  const made = adding(kind, piece, { sort: room.sort, near: room.path });
  return set(made.path, {
    ...(room.value as object),
    [room.sort.id]: made.id,
    [room.sort.title ?? room.sort.id]: made.id,
    ...(free && rules.keysFor(free)),
  });
}
