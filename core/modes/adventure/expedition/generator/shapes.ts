import type { Dice } from '../../../../game/random';
import { layOut, type Extent, type Plot } from '../../generator/layout';
import type { Shape } from './stock';

/** Where a quest's own rooms go. */
export interface Ground {
  /** For ordinary rooms, in order of distance. The first is the start. */
  readonly open: readonly Plot[];
  readonly lairs: readonly Plot[];
  /** The chests that hold what an errand is for. */
  readonly caches: readonly Plot[];
  readonly goals: readonly Plot[];
}

const apart = (one: Plot, other: Plot): number =>
  Math.abs(one.row - other.row) + Math.abs(one.column - other.column);

/** Plots that are each as far as can be from the start and from one another. */
function scattered(start: Plot, plots: readonly Plot[], count: number): Plot[] {
  const chosen = [start];
  const clearance = (plot: Plot): number => Math.min(...chosen.map((other) => apart(plot, other)));
  while (chosen.length <= count) {
    chosen.push(plots.reduce((best, plot) => (clearance(plot) > clearance(best) ? plot : best)));
  }
  return chosen.slice(1);
}

/**
 * - A trek ends at the far end, behind a keeper.
 * - A round-up scatters its creatures, and ends next to the start.
 * - An errand scatters its items, and ends near the start, behind a keeper.
 * - A fork has both a trek's goal and one next to the start, which wants many challenges.
 */
export function groundFor(dice: Dice, shape: Shape, extent: Extent, count: number): Ground {
  const plots = layOut(dice, extent);
  const [start] = plots;
  // The row below the start is kept for a goal, and the map must fit the window.
  const strays = ({ row, column }: Plot): boolean =>
    row < -1 || row >= extent.rows || column < -1 || column > extent.columns;
  if (!start || plots.some(strays)) return groundFor(dice, shape, extent, count);
  const land = plots.slice(0, -2);
  const farLair = plots.slice(-2, -1);
  const farGoal = plots.slice(-1);
  const home: Plot = { row: start.row + 1, column: start.column, walls: [], distance: 1 };
  const inner: Plot = { ...home, column: home.column + 1, walls: ['north'], distance: 2 };
  const spread = scattered(start, land.slice(4), count);
  const rest = land.filter((plot) => !spread.includes(plot));
  switch (shape) {
    case 'trek':
      return { open: land, lairs: farLair, caches: [], goals: farGoal };
    case 'round-up':
      return { open: rest, lairs: spread, caches: [], goals: [home] };
    case 'errand':
      return { open: rest, lairs: [home], caches: spread, goals: [inner] };
    case 'fork':
      return { open: land, lairs: farLair, caches: [], goals: [...farGoal, home] };
  }
}
