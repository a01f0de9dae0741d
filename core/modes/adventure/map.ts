import { folded } from '../../game/words';
import { memoize } from '../../memoize';
import { DIRECTIONS, type Direction, type Room, type World } from './content/world';

export interface Exit {
  readonly direction: Direction;
  readonly to: number;
}

export type Cell = Pick<Room, 'row' | 'column'>;

const HEADINGS: Record<Direction, Cell & { opposite: Direction }> = {
  north: { row: -1, column: 0, opposite: 'south' },
  east: { row: 0, column: 1, opposite: 'west' },
  south: { row: 1, column: 0, opposite: 'north' },
  west: { row: 0, column: -1, opposite: 'east' },
};

export function cellKey({ row, column }: Cell): string {
  return `${row},${column}`;
}

export function beside({ row, column }: Cell, direction: Direction): Cell {
  return { row: row + HEADINGS[direction].row, column: column + HEADINGS[direction].column };
}

interface Survey {
  readonly exits: readonly (readonly Exit[])[];
  readonly names: ReadonlyMap<string, number>;
}

const survey = memoize(({ rooms }: World): Survey => {
  const cells = new Map(rooms.map((room, index) => [cellKey(room), index]));
  const exits = rooms.map((room) =>
    DIRECTIONS.flatMap((direction) => {
      const to = cells.get(cellKey(beside(room, direction)));
      if (to === undefined || room.walls?.includes(direction)) return [];
      return rooms[to]?.walls?.includes(HEADINGS[direction].opposite) ? [] : [{ direction, to }];
    }),
  );
  return { exits, names: new Map(rooms.map(({ name }, index) => [folded(name), index])) };
});

/** Neighbours on the grid are joined, unless either has a wall on that side. */
export function exitsOf(world: World, room: number): readonly Exit[] {
  return survey(world).exits[room] ?? [];
}

export function roomNamed(world: World, name: string): number | undefined {
  return survey(world).names.get(folded(name));
}

/** The shortest route to every room in reach, nearest first. A route leaves out its start. */
export function routesFrom(
  world: World,
  start: number,
  canCross: (room: number) => boolean,
): Map<number, readonly number[]> {
  const routes = new Map<number, readonly number[]>([[start, []]]);
  for (const [room, route] of routes) {
    if (room !== start && !canCross(room)) continue;
    for (const { to } of exitsOf(world, room)) if (!routes.has(to)) routes.set(to, [...route, to]);
  }
  return routes;
}
