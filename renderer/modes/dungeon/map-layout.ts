import { clamp } from '../../../core/clamp';
import { placeOf, type Place } from '../../../core/modes/dungeon/atlas';
import type { Campaign } from '../../../core/modes/dungeon/campaign';
import type { Position } from '../../../core/modes/dungeon/position';

type Square = readonly [column: number, row: number];

export interface MappedRoom {
  readonly place: Place;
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

/** The nearest free square, going right by preference. */
function freeSquareBy([column, row]: Square, taken: ReadonlySet<string>): Square {
  for (let reach = 0; ; reach++) {
    for (let across = reach; across >= -reach; across--) {
      const down = reach - Math.abs(across);
      const candidates: Square[] = [
        [column + across, row - down],
        [column + across, row + down],
      ];
      const free = candidates.find((square) => !taken.has(square.join()));
      if (free) return free;
    }
  }
}

/** Shows the whole span if it fits, and otherwise follows the hero. */
function frame(
  marks: number[],
  hero: number,
  { least, most }: typeof ROWS,
): { size: number; from: number } {
  const [first, last] = [Math.min(...marks), Math.max(...marks)];
  const size = clamp(last - first + 1, least, most);
  const centred = (middle: number): number => middle - (size - 1) / 2;
  if (last - first < size) return { size, from: centred((first + last) / 2) };
  return { size, from: clamp(centred(hero), first, last - size + 1) };
}

/** Rooms are placed in the order seen, so none moves when another is found. */
export function layOutMap({ room, seen, trail }: Position, campaign: Campaign): MapLayout {
  const { dungeon } = placeOf(campaign, room);
  const squares = new Map<string, Square>();
  const taken = new Set<string>();
  for (const id of seen) {
    const place = placeOf(campaign, id);
    if (place.dungeon !== dungeon) continue;
    const [cameFrom = ''] = trail.find(([, to]) => to === id) ?? [];
    const square = freeSquareBy(place.room.map ?? squares.get(cameFrom) ?? [0, 0], taken);
    squares.set(id, square);
    taken.add(square.join());
  }
  const [heroColumn, heroRow] = squares.get(room) ?? [0, 0];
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
