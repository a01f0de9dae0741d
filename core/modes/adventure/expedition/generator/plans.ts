import type { Extent } from '../../generator/layout';
import type { Size } from '../../position';
import type { Filling } from './furnisher';
import type { Grade } from './might';
import type { Shape } from './stock';

interface Terms {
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
  readonly shapes: Record<Shape, Terms>;
}

const terms = (
  challenges: number[],
  slack: number,
  [damage, bulk, toll]: [number, number, number],
): Terms => ({
  challenges,
  slack,
  grade: { damage, bulk, toll },
});

export const PLANS: Record<Size, Plan> = {
  small: {
    ...{ rooms: 15, rows: 4, columns: 4, loops: 3, regions: 2, holds: 3, scattered: 2, growth: 2 },
    fillings: { chest: 2, puzzle: 2, joker: 2, fight: 3 },
    shapes: {
      trek: terms([3], 12, [9, 60, 30]),
      'round-up': terms([3], 12, [8, 55, 23]),
      errand: terms([3], 12, [9, 60, 30]),
      fork: terms([2, 5], 12, [9, 60, 34]),
    },
  },
  medium: {
    ...{ rooms: 25, rows: 5, columns: 6, loops: 6, regions: 3, holds: 4, scattered: 3, growth: 6 },
    fillings: { chest: 4, puzzle: 2, joker: 3, fight: 6 },
    shapes: {
      trek: terms([5], 20, [14, 60, 32]),
      'round-up': terms([5], 20, [12, 55, 24]),
      errand: terms([5], 16, [14, 60, 32]),
      fork: terms([3, 8], 20, [14, 60, 35]),
    },
  },
  large: {
    ...{ rooms: 38, rows: 6, columns: 8, loops: 10, regions: 4, holds: 5, scattered: 3, growth: 6 },
    fillings: { chest: 5, puzzle: 3, joker: 5, fight: 10 },
    shapes: {
      trek: terms([8], 30, [15, 60, 30]),
      'round-up': terms([8], 30, [13, 55, 23]),
      errand: terms([8], 30, [15, 60, 30]),
      fork: terms([5, 11], 30, [15, 60, 34]),
    },
  },
};
