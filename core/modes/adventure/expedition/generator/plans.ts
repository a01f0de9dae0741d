import type { Extent } from '../../generator/layout';
import type { Size } from '../../position';
import type { Filling } from './furnisher';
import type { Grade } from './might';
import type { Shape } from './stock';

interface Measures {
  /** What each goal wants won. */
  readonly challenges: readonly number[];
  /** Daylight beyond the shortest way round the quest's own rooms. */
  readonly slack: number;
  /** Of the quest's own creatures. */
  readonly grade: Grade;
}

export interface Plan extends Extent {
  readonly regions: number;
  readonly holds: number;
  /** How many creatures a round-up has, and how many items an errand. */
  readonly scattered: number;
  /** Besides the quest's own rooms. The rest are paths. */
  readonly fillings: Record<Exclude<Filling, 'path'>, number>;
  /** The farthest ordinary creatures are matched to a sword with this much more damage than the nearest. */
  readonly growth: number;
  readonly shapes: Record<Shape, Measures>;
}

const terms = (
  challenges: number[],
  slack: number,
  [damage, bulk, toll]: [number, number, number],
): Measures => ({
  challenges,
  slack,
  grade: { damage, bulk, toll },
});

export const PLANS: Record<Size, Plan> = {
  small: {
    rooms: 15,
    rows: 3,
    columns: 5,
    loops: 3,
    regions: 2,
    holds: 3,
    scattered: 2,
    growth: 3,
    fillings: { chest: 2, puzzle: 2, joker: 2, fight: 3 },
    shapes: {
      trek: terms([3], 9, [12, 60, 37]),
      'round-up': terms([3], 9, [10, 55, 30]),
      errand: terms([3], 7, [12, 60, 39]),
      fork: terms([2, 4], 8, [12, 60, 38]),
    },
  },
  medium: {
    rooms: 25,
    rows: 4,
    columns: 7,
    loops: 6,
    regions: 3,
    holds: 4,
    scattered: 3,
    growth: 6,
    fillings: { chest: 4, puzzle: 2, joker: 3, fight: 6 },
    shapes: {
      trek: terms([5], 17, [15, 60, 35]),
      'round-up': terms([5], 17, [13, 55, 29]),
      errand: terms([5], 12, [16, 60, 40]),
      fork: terms([4, 7], 16, [15, 60, 38]),
    },
  },
  large: {
    rooms: 38,
    rows: 5,
    columns: 8,
    loops: 10,
    regions: 4,
    holds: 5,
    scattered: 3,
    growth: 9,
    fillings: { chest: 5, puzzle: 3, joker: 5, fight: 10 },
    shapes: {
      trek: terms([7], 25, [19, 60, 36]),
      'round-up': terms([8], 24, [17, 55, 29]),
      errand: terms([8], 17, [19, 60, 39]),
      fork: terms([6, 10], 23, [18, 60, 38]),
    },
  },
};
