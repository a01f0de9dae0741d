// A plot as a PNG, on white whatever the theme, since it is bound for a page or a slide.
import { scaleLinear } from 'd3-scale';
import { penOf, type Point, type Series } from '../../../ui/LinePlot';

interface Plot {
  readonly title: string;
  readonly xLabel: string;
  readonly series: readonly Series[];
  readonly note: string | undefined;
}

type Pad = OffscreenCanvasRenderingContext2D;

const WIDTH = 800;
const SCALE = 2;
const AREA = { left: 70, right: WIDTH - 30, top: 76, bottom: 380 };
const LEGEND = { top: 446, columns: 4, width: 175, row: 22 };
const INK = '#2c1e12';
const GRID = '#ddd5c6';
const FONT = "'Literata Variable', Georgia, serif";

function trace(
  pad: Pad,
  points: readonly Point[],
  colour: string,
  width: number,
  dash = 'none',
): void {
  Object.assign(pad, { strokeStyle: colour, lineWidth: width, lineJoin: 'round' });
  pad.setLineDash(dash === 'none' ? [] : dash.split(' ').map(Number));
  pad.beginPath();
  for (const [x, y] of points) pad.lineTo(x, y);
  pad.stroke();
}

function write(pad: Pad, text: string, [x, y]: Point, align: CanvasTextAlign, room?: number): void {
  Object.assign(pad, { fillStyle: INK, textAlign: align, textBaseline: 'middle' });
  pad.fillText(text, x, y, room);
}

function draw(pad: Pad, { title, xLabel, series, note }: Plot): void {
  const { left, right, top, bottom } = AREA;
  const all = series.flatMap(({ points, echo = [] }) => [...points, ...echo]);
  const highest = (axis: 0 | 1): number => all.reduce((most, at) => Math.max(most, at[axis]), 1);
  const x = scaleLinear([0, highest(0)], [left, right]);
  const y = scaleLinear([0, highest(1)], [bottom, top]).nice(5);
  const placed = (points: readonly Point[]): Point[] =>
    points.map(([across, up]) => [x(across), y(up)]);

  pad.font = `700 20px ${FONT}`;
  write(pad, title, [left, 28], 'left');
  pad.font = `13px ${FONT}`;
  write(pad, note ?? '', [left, 52], 'left', right - left);
  write(pad, xLabel, [(left + right) / 2, bottom + 38], 'center');
  for (const tick of x.ticks(10).filter(Number.isInteger))
    write(pad, String(tick), [x(tick), bottom + 16], 'center');
  for (const tick of y.ticks(5)) {
    trace(
      pad,
      [
        [left, y(tick)],
        [right, y(tick)],
      ],
      GRID,
      1,
    );
    write(pad, String(tick), [left - 8, y(tick)], 'right');
  }
  for (const [index, { name, points, echo = [] }] of series.entries()) {
    const { hue, dash } = penOf(index);
    const colour = `oklch(0.52 0.15 ${hue})`;
    trace(pad, placed(echo), colour.replace(')', ' / 0.25)'), 7);
    trace(pad, placed(points), colour, 2, dash);
    const across = left + (index % LEGEND.columns) * LEGEND.width;
    const down = LEGEND.top + Math.floor(index / LEGEND.columns) * LEGEND.row;
    trace(
      pad,
      [
        [across, down],
        [across + 28, down],
      ],
      colour,
      2,
      dash,
    );
    write(pad, name, [across + 34, down], 'left', LEGEND.width - 42);
  }
}

export async function pictureOf(plot: Plot): Promise<Uint8Array> {
  const height = LEGEND.top + LEGEND.row * Math.ceil(plot.series.length / LEGEND.columns);
  const canvas = new OffscreenCanvas(WIDTH * SCALE, height * SCALE);
  const pad = canvas.getContext('2d');
  if (!pad) throw new Error('There is no canvas to draw on.');
  pad.scale(SCALE, SCALE);
  pad.fillStyle = 'white';
  pad.fillRect(0, 0, WIDTH, height);
  draw(pad, plot);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
