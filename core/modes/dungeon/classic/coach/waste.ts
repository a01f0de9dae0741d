import type { Moment } from '../../../../study/coach';
import type { DungeonSetup, Happening, Hero, Position } from '../position';

export type DungeonMoment = Moment<DungeonSetup, Position, Happening>;

/** Wasting the hero's full health counts as this much of the chance of winning. */
const FULL_HEALTH = 0.4;

/** Puts health on the scale of a chance, so that a needless wound is a mistake even in a sure win. */
export function costOfWaste(hp: number, { maxHp }: Hero): number {
  return FULL_HEALTH * Math.min(1, Math.max(0, hp) / maxHp);
}

/** An average, to a tenth. */
export function tenths(amount: number): string {
  return String(Number(amount.toFixed(1)));
}
