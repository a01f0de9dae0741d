import type { Campaign, Sign } from '../../content/campaign';
import type { Position } from '../position';
import { stopHere, stopsAround } from '../routes';

const LETTERS: Record<Sign, string> = {
  stairs: '>',
  fight: 'f',
  elite: 'H',
  event: '?',
  shop: '$',
  rest: 'z',
  boss: 'B',
};
const COLUMN_WIDTH = 4;

/** A charted map, for the terminal. */
export function mapInText(position: Position, campaign: Campaign): string[] {
  const stops = stopsAround(position, campaign);
  const here = stopHere(position, campaign);
  const lines: string[][] = [];
  const put = (x: number, y: number, mark: string): void => {
    (lines[Math.round(y)] ??= [])[Math.round(x)] = mark;
  };
  for (const { column, row, next } of stops.values()) {
    for (const to of next.flatMap((id) => stops.get(id) ?? [])) {
      const x = (COLUMN_WIDTH * (column + to.column)) / 2;
      // Between neighbouring rows there is no line to spare, so the slant stands on the outer one.
      const y = Math.abs(to.row - row) === 1 ? (row % 2 === 0 ? row : to.row) : (row + to.row) / 2;
      const slant = ['/', '-', '\\'][Math.sign(to.row - row) + 1] ?? '-';
      const other = lines[Math.round(y)]?.[Math.round(x)];
      put(x, y, other && other !== slant ? (to.row % 2 === 0 ? '>' : '<') : slant);
    }
  }
  for (const stop of stops.values()) {
    put(COLUMN_WIDTH * stop.column, stop.row, stop === here ? '@' : LETTERS[stop.sign]);
  }
  const draw = (line: readonly (string | undefined)[] = []): string =>
    Array.from(line, (mark) => mark ?? ' ').join('');
  return Array.from(lines, draw);
}
