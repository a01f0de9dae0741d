import { clamp } from 'es-toolkit';
import type { Position } from '../../../core/modes/dungeon/classic/position';
import { whereabouts } from '../../../core/modes/dungeon/classic/rules';
import { placeOf, type PlacedRoom } from '../../../core/modes/dungeon/content/atlas';
import type { Campaign } from '../../../core/modes/dungeon/content/campaign';

type Square = readonly [column: number, row: number];

export interface MappedRoom {
  readonly place: PlacedRoom;
  readonly square: Square;
}

/** Squares count from the top left of what is shown. On a large map, some lie outside it. */
export interface MapLayout {
  readonly columns: number;
  readonly rows: number;
  readonly rooms: readonly MappedRoom[];
  readonly ways: readonly (readonly [MappedRoom, MappedRoom])[];
}

const COLUMNS = { least: 5, most: 9 };
const ROWS = { least: 3, most: 5 };

/** Half the side of the largest room drawn, and a margin for the line, in squares. */
const ROOM_REACH = 0.48;

/** The nearest free square, going right by preference, and diagonally before further off. */
function freeSquareBy([column, row]: Square, taken: ReadonlySet<string>): Square {
  for (let reach = 0; ; reach++) {
    const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    const free = steps
      .toReversed()
      .flatMap((across) => steps.map((down): Square => [across, down]))
      .sort((one, other) => Math.hypot(...one) - Math.hypot(...other))
      .map(([across, down]): Square => [column + across, row + down])
      .find((square) => !taken.has(square.join()));
    if (free) return free;
  }
}

function touches([x1, y1]: Square, [x2, y2]: Square, [x, y]: Square): boolean {
  const isBetween = (x - x1) * (x - x2) <= 0 && (y - y1) * (y - y2) <= 0;
  const offLine = Math.abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
  return isBetween && offLine < ROOM_REACH * (Math.abs(x2 - x1) + Math.abs(y2 - y1));
}

/** A straight line, or where that would touch another room, one along the gaps between squares. */
export function lineOf(way: MapLayout['ways'][number], rooms: readonly MappedRoom[]): Square[] {
  const [{ square: from }, { square: to }] = way;
  if (!rooms.some((room) => !way.includes(room) && touches(from, to, room.square))) {
    return [from, to];
  }
  const corner = ([x, y]: Square, [towardsX, towardsY]: Square): Square => [
    x + (towardsX < x ? -0.5 : 0.5),
    y + (towardsY < y ? -0.5 : 0.5),
  ];
  const first = corner(from, to);
  const last = corner(to, from);
  return [from, first, [last[0], first[1]], last, to];
}

/** Shows the whole span if it fits, and otherwise follows the hero. */
function frame(
  marks: number[],
  hero: number,
  { least, most }: typeof ROWS,
): { size: number; from: number } {
  const first = Math.min(...marks);
  const last = Math.max(...marks);
  const size = clamp(last - first + 1, least, most);
  const centred = (middle: number): number => middle - (size - 1) / 2;
  if (last - first < size) return { size, from: centred((first + last) / 2) };
  return { size, from: clamp(centred(hero), first, Math.max(first, last - size + 1)) };
}

/** Rooms are placed in the order seen, so none moves when another is found. */
export function layOutMap(position: Position, campaign: Campaign): MapLayout {
  const { seen, trail } = position;
  const { room, dungeon } = whereabouts(position, campaign);
  const squares = new Map<string, Square>();
  const taken = new Set<string>();
  for (const id of seen) {
    const place = placeOf(campaign, id);
    if (place.dungeon !== dungeon || place.room.conversation) continue;
    const [cameFrom = ''] = trail.find(([, to]) => to === id) ?? [];
    const square = freeSquareBy(place.room.map ?? squares.get(cameFrom) ?? [0, 0], taken);
    squares.set(id, square);
    taken.add(square.join());
  }
  const [heroColumn, heroRow] = squares.get(room.id) ?? [0, 0];
  const across = frame(
    [...squares.values()].map(([column]) => column),
    heroColumn,
    COLUMNS,
  );
  const down = frame(
    [...squares.values()].map(([, row]) => row),
    heroRow,
    ROWS,
  );
  const rooms = new Map<string, MappedRoom>();
  for (const [id, [column, row]] of squares) {
    rooms.set(id, {
      place: placeOf(campaign, id),
      square: [column - across.from, row - down.from],
    });
  }
  const ways = trail.flatMap((way) => {
    const [from, to] = way.map((id) => rooms.get(id));
    return from && to ? [[from, to] as const] : [];
  });
  return { columns: across.size, rows: down.size, rooms: [...rooms.values()], ways };
}
