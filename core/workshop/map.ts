// Lays rooms out on squares. A room that says where it is goes there, and any other next to the
// room that leads to it, so that adding one does not shuffle the rest.
import type { Path } from '../content/source';
import { listFor } from './changes';
import type { Kind, MapRules, Square } from './kinds/kind';
import { membersOf, type Thing } from './names';
import { isWithin } from './values';

export interface Plot {
  readonly room: Thing;
  readonly square: Square;
}

export interface Way {
  readonly from: Plot;
  readonly to: Plot;
}

export interface RoomMap {
  readonly plots: readonly Plot[];
  readonly ways: readonly Way[];
  readonly at: (square: Square) => Plot | undefined;
}

export const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
export type Side = keyof typeof SIDES;
export const SIDE_NAMES = Object.keys(SIDES) as Side[];

export function beside([column, row]: Square, side: Side): Square {
  return [column + SIDES[side][0], row + SIDES[side][1]];
}

const keyOf = ([column, row]: Square): number => 1000 * row + column;

const REACH = 6;
const STEPS = Array.from({ length: 2 * REACH + 1 }, (_step, index) => REACH - index);
/** Nearest first, and of equals to the right, then below. */
const OFFSETS = STEPS.flatMap((across) => STEPS.map((down): Square => [across, down])).sort(
  (one, other) => Math.hypot(...one) - Math.hypot(...other),
);

function freeSquareBy([column, row]: Square, width: number, taken: Map<number, Plot>): Square {
  for (let below = row; ; below += REACH) {
    for (const [across, down] of OFFSETS) {
      const square = [column + across, below + down] as const;
      const isInside = square[0] >= 0 && square[0] < Math.max(width, column + 1) && square[1] >= 0;
      if (isInside && !taken.has(keyOf(square))) return square;
    }
  }
}

/** The rooms of one floor: that on which `near` lies, or else the first. */
export function mapOf(kind: Kind, rules: MapRules, piece: unknown, near: Path): RoomMap {
  const all = membersOf(kind, piece, 'room');
  const list = all[0] ? listFor(all[0].sort, near) : [];
  const rooms = all.filter(({ path }) => isWithin(path, list));
  const byId = new Map(rooms.toReversed().map((room) => [room.id, room]));
  const taken = new Map<number, Plot>();
  const plots = new Map<Thing, Plot>();
  const width = rooms.length > 40 ? 12 : 4;
  const place = (room: Thing, square: Square): Plot => {
    const plot = { room, square };
    taken.set(keyOf(square), plot);
    plots.set(room, plot);
    return plot;
  };
  for (const room of rooms) {
    const square = rules.squareOf(room.value);
    if (square && !taken.has(keyOf(square))) place(room, square);
  }
  const plotBy = (room: Thing, square: Square): Plot =>
    plots.get(room) ??
    place(room, freeSquareBy(rules.squareOf(room.value) ?? square, width, taken));

  const ways: Way[] = [];
  const followed = new Set<Plot>();
  for (const first of rooms) {
    // The loop also visits the plots that it adds.
    const queue = [plotBy(first, [0, 0])];
    for (const from of queue) {
      if (followed.has(from)) continue;
      followed.add(from);
      for (const id of new Set(rules.linksOf(from.room))) {
        const room = byId.get(id);
        if (!room || room === from.room) continue;
        const to = plotBy(room, from.square);
        ways.push({ from, to });
        queue.push(to);
      }
    }
  }
  return {
    plots: rooms.flatMap((room) => plots.get(room) ?? []),
    ways,
    at: (square) => taken.get(keyOf(square)),
  };
}

/** The room that an arrow key leads to: the nearest that lies more or less that way. */
export function plotTowards({ plots }: RoomMap, { square }: Plot, side: Side): Plot | undefined {
  const [across, down] = SIDES[side];
  const distanceTo = ({ square: [column, row] }: Plot): number => {
    const x = column - square[0];
    const y = row - square[1];
    const ahead = x * across + y * down;
    return ahead > 0 ? ahead + 2 * Math.abs(x * down + y * across) : Infinity;
  };
  const ahead = plots.filter((plot) => distanceTo(plot) < Infinity);
  return ahead.sort((one, other) => distanceTo(one) - distanceTo(other))[0];
}
