import type { Dice } from '../../../game/random';
import type { Sign } from '../content/campaign';

/** A stop on a map that is still being drawn. */
export interface Spot {
  sign: Sign;
  readonly column: number;
  readonly row: number;
  next: Spot[];
}

const ROWS = [0, 2, 4];
const MIDDLE_ROW = 2;
const WIDE_COLUMNS = 7;

/** What is scattered over a floor, with the first and last column of each. The rest are fights. */
const SCATTERED: readonly (readonly [sign: Sign, count: number, first: number, last: number])[] = [
  ['rest', 1, 4, 6],
  ['shop', 1, 3, 6],
  ['elite', 3, 3, 7],
  ['event', 5, 2, 7],
];

function spot(sign: Sign, column: number, row: number): Spot {
  return { sign, column, row, next: [] };
}

/**
 * Ways run straight on, and between each two rows one slants, so that none cross. Of each two
 * slants in a row one goes up and one down, so that no row is a long corridor.
 */
function weave(columns: readonly (readonly Spot[])[], dice: Dice): void {
  const slants = ROWS.slice(1).map(() => columns.flatMap(() => dice.shuffle([true, false])));
  columns.forEach((left, column) => {
    const join = (from: number, to: number): void => {
      left[from]?.next.push(...(columns[column + 1]?.slice(to, to + 1) ?? []));
    };
    left.forEach((_, index) => join(index, index));
    slants.forEach((goesDown, upper) =>
      goesDown[column] ? join(upper, upper + 1) : join(upper + 1, upper),
    );
  });
}

/** No column has two of a kind, and only events may follow one another. */
function scatter(spots: readonly Spot[], dice: Dice): void {
  for (const [sign, count, first, last] of SCATTERED) {
    const clashes = (one: Spot, other: Spot): boolean =>
      other.sign === sign &&
      (other.column === one.column ||
        (sign !== 'event' && (one.next.includes(other) || other.next.includes(one))));
    let left = count;
    for (const each of dice.shuffle(spots)) {
      const isFree = each.sign === 'fight' && each.column >= first && each.column <= last;
      if (left === 0 || !isFree || spots.some((other) => clashes(each, other))) continue;
      each.sign = sign;
      left--;
    }
  }
}

function joinNear(left: readonly Spot[], right: readonly Spot[], reach = Infinity): void {
  for (const from of left) from.next = right.filter(({ row }) => Math.abs(row - from.row) <= reach);
}

/** The stairs, seven columns of three, a rest or the merchant, and the boss. From left to right. */
export function planFloor(dice: Dice): Spot[] {
  const stairs = [spot('stairs', 0, MIDDLE_ROW)];
  const wide = Array.from({ length: WIDE_COLUMNS }, (_, index) =>
    ROWS.map((row) => spot('fight', index + 1, row)),
  );
  const last = dice
    .shuffle(['rest', 'shop'] as const)
    .map((sign, index) => spot(sign, WIDE_COLUMNS + 1, 1 + 2 * index));
  const boss = [spot('boss', WIDE_COLUMNS + 2, MIDDLE_ROW)];
  joinNear(stairs, wide[0] ?? []);
  weave(wide, dice);
  joinNear(wide.at(-1) ?? [], last, 1);
  joinNear(last, boss);
  scatter(wide.flat(), dice);
  const spots = [...stairs, ...wide.flat(), ...last, ...boss];
  for (const { next } of spots) next.sort((one, other) => one.row - other.row);
  return spots;
}

/** The stairs and then these columns, each stop leading to every stop of the next. */
export function planStretch(columns: readonly (readonly Sign[])[]): Spot[] {
  const spots = [['stairs'] as const, ...columns].map((signs, column) =>
    signs.map((sign, index) => spot(sign, column, MIDDLE_ROW + 1 - signs.length + 2 * index)),
  );
  spots.forEach((column, index) => joinNear(column, spots[index + 1] ?? []));
  return spots.flat();
}
