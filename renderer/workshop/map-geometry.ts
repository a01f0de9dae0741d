// The map's measures, in em, so that zooming is a change of font size.
import type { Square } from '../../core/workshop/kinds/kind';
import type { Plot, Way } from '../../core/workshop/map';

const CELL = { width: 8, height: 6.4 };
/** Half a room's box, and a little air. */
const HALF = { width: 3.35, height: 2.45 };
/** Leaves room to build beside the outermost rooms. */
const MARGIN = 1.2;
const ARROW = 0.55;

type Point = readonly [x: number, y: number];

export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly centreOf: (square: Square) => Point;
  readonly squareAt: (point: Point) => Square;
}

export function sheetFor(plots: readonly Plot[], firstSquare: number): Sheet {
  const extent = (axis: 0 | 1): [number, number] => {
    const marks = plots.length > 0 ? plots.map(({ square }) => square[axis]) : [0];
    const first = Math.min(...marks);
    return [first - (first > firstSquare ? MARGIN : 0.55), Math.max(...marks) + MARGIN];
  };
  const [left, right] = extent(0);
  const [top, bottom] = extent(1);
  return {
    width: (right - left) * CELL.width,
    height: (bottom - top) * CELL.height,
    centreOf: ([column, row]) => [(column - left) * CELL.width, (row - top) * CELL.height],
    squareAt: ([x, y]) => [Math.round(x / CELL.width + left), Math.round(y / CELL.height + top)],
  };
}

const written = (...points: Point[]): string =>
  points.map(([x, y]) => `${Math.round(10 * x) / 10} ${Math.round(10 * y) / 10}`).join(' ');

/** Where the line from a room's centre towards a point leaves its box. */
function edgeOf([x, y]: Point, [towardsX, towardsY]: Point): Point {
  const dx = towardsX - x;
  const dy = towardsY - y;
  const share = Math.min(HALF.width / Math.abs(dx), HALF.height / Math.abs(dy));
  return [x + share * dx, y + share * dy];
}

/** An arrow as SVG path data. It bows to one side, to pass the rooms between and the way back. */
export function arrowOf({ from, to }: Way, { centreOf }: Sheet): string {
  const start = centreOf(from.square);
  const end = centreOf(to.square);
  const dx = end[0] - start[0];
  const dy = end[1] - start[1];
  const isFar = from.square.some((mark, axis) => Math.abs(mark - (to.square[axis] ?? 0)) > 1);
  const bow = (isFar ? 6 : 0) / Math.hypot(dx, dy);
  const bend: Point = [start[0] + dx / 2 - bow * dy, start[1] + dy / 2 + bow * dx];
  const tip = edgeOf(end, bend);
  const heading = Math.atan2(end[1] - bend[1], end[0] - bend[0]);
  const barb = (turn: number): Point => [
    tip[0] - ARROW * Math.cos(heading + turn),
    tip[1] - ARROW * Math.sin(heading + turn),
  ];
  return `M${written(edgeOf(start, bend))}Q${written(bend, tip)}M${written(barb(0.5), tip, barb(-0.5))}`;
}
