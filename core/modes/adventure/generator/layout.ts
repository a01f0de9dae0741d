import type { Dice } from '../../../game/random';
import { DIRECTIONS, type Direction } from '../content/world';
import { beside, cellKey, type Cell } from '../map';

/** A room's place on the map, before anything is put in it. */
export interface Plot extends Cell {
  readonly walls: Direction[];
  /** Steps from the start. */
  readonly distance: number;
}

export interface Extent {
  readonly rooms: number;
  readonly rows: number;
  readonly columns: number;
  readonly loops: number;
}

/** Each cell with the cells that it is joined to. */
type Paths = Map<string, { cell: Cell; joined: Cell[] }>;

const around = (cell: Cell): Cell[] => DIRECTIONS.map((direction) => beside(cell, direction));
const cellsOf = (paths: Paths): Cell[] => [...paths.values()].map(({ cell }) => cell);
const joinedTo = (paths: Paths, cell: Cell): Cell[] => paths.get(cellKey(cell))?.joined ?? [];

function areJoined(paths: Paths, one: Cell, other: Cell): boolean {
  return joinedTo(paths, one).some((cell) => cellKey(cell) === cellKey(other));
}

function join(paths: Paths, one: Cell, other: Cell): void {
  paths.set(cellKey(one), { cell: one, joined: [...joinedTo(paths, one), other] });
  paths.set(cellKey(other), { cell: other, joined: [...joinedTo(paths, other), one] });
}

function freeAround(paths: Paths, cell: Cell): Cell[] {
  return around(cell).filter((next) => !paths.has(cellKey(next)));
}

/** Mostly carries on from the newest cell, which makes lanes; otherwise branches from any. */
function grow(dice: Dice, start: Cell, { rooms, rows, columns }: Extent): Paths {
  const paths: Paths = new Map([[cellKey(start), { cell: start, joined: [] }]]);
  const isInside = ({ row, column }: Cell): boolean =>
    row >= 0 && row < rows && column >= 0 && column < columns;
  const openings = (cell: Cell): Cell[] => freeAround(paths, cell).filter(isInside);
  // Three ways out of the start: every world branches, and the first move is a choice.
  for (const next of dice.shuffle(openings(start)).slice(0, 3)) join(paths, start, next);
  while (paths.size < rooms - 2) {
    const tips = cellsOf(paths).filter((cell) => openings(cell).length > 0);
    const from = dice.pick(dice.chance(3, 5) ? tips.slice(-1) : tips);
    join(paths, from, dice.pick(openings(from)));
  }
  return paths;
}

/** Opens up to this many walls, each of which makes a loop. Says whether there were any to open. */
function addLoops(dice: Dice, paths: Paths, loops: number): boolean {
  const walled = cellsOf(paths).flatMap((cell) =>
    [beside(cell, 'east'), beside(cell, 'south')]
      .filter((next) => paths.has(cellKey(next)) && !areJoined(paths, cell, next))
      .map((next) => [cell, next] as const),
  );
  for (const [one, other] of dice.shuffle(walled).slice(0, loops)) join(paths, one, other);
  return walled.length > 0;
}

function plotsOf(paths: Paths, start: Cell): Plot[] {
  const found = new Map([[cellKey(start), { ...start, distance: 0 }]]);
  for (const { distance, ...cell } of found.values()) {
    for (const next of joinedTo(paths, cell)) {
      if (!found.has(cellKey(next))) found.set(cellKey(next), { ...next, distance: distance + 1 });
    }
  }
  return [...found.values()].map((plot) => ({
    ...plot,
    walls: (['east', 'south'] as const).filter((direction) => {
      const next = beside(plot, direction);
      return paths.has(cellKey(next)) && !areJoined(paths, plot, next);
    }),
  }));
}

/** Adds two cells in a row beyond one of the farthest. Says whether there was room. */
function addLastLane(dice: Dice, paths: Paths, start: Cell): boolean {
  const plots = plotsOf(paths, start);
  const lanes = plots
    .filter(({ distance }) => distance === plots.at(-1)?.distance)
    .flatMap(({ row, column }) =>
      freeAround(paths, { row, column }).flatMap((lair) =>
        freeAround(paths, lair).map((goal) => ({ from: { row, column }, lair, goal })),
      ),
    );
  if (lanes.length === 0) return false;
  const { from, lair, goal } = dice.pick(lanes);
  join(paths, from, lair);
  join(paths, lair, goal);
  return true;
}

/** Plots in order of distance: the start first, and last a dead end of two, for the goal and its keeper. */
export function layOut(dice: Dice, extent: Extent): Plot[] {
  for (;;) {
    const start = { row: extent.rows - 1, column: dice.between(1, extent.columns - 2) };
    const paths = grow(dice, start, extent);
    if (addLoops(dice, paths, extent.loops) && addLastLane(dice, paths, start)) {
      return plotsOf(paths, start);
    }
  }
}
