/** The shape of one trained table. */
export interface Layout {
  /** Also the name of its file in weights/. */
  readonly name: 'small' | 'classic' | 'beyond';
  readonly size: number;
  /** The goal tiles that it is trained for. The last stands for any later one. */
  readonly goals: readonly [number, ...number[]];
  /** Tiles from this one up look alike to it. */
  readonly topTile: number;
  /** Groups of cells, all of one length. Each is also read in its seven turns and reflections. */
  readonly tuples: readonly (readonly number[])[];
  /** Whether the steady player and the search choose their slides by it, in place of shape. */
  readonly choosesSlides: boolean;
}

const LINES_AND_SQUARES = [
  [0, 1, 2, 3],
  [4, 5, 6, 7],
  [0, 1, 4, 5],
  [1, 2, 5, 6],
  [5, 6, 9, 10],
];

export const LAYOUTS: readonly Layout[] = [
  {
    name: 'small',
    size: 3,
    goals: [512],
    topTile: 256,
    tuples: [
      [0, 1, 2, 3, 4],
      [0, 1, 2, 3, 6],
    ],
    choosesSlides: true,
  },
  {
    name: 'classic',
    size: 4,
    goals: [2048],
    topTile: 1024,
    tuples: LINES_AND_SQUARES,
    choosesSlides: false,
  },
  {
    name: 'beyond',
    size: 4,
    goals: [4096, 8192, 16_384, 32_768],
    topTile: 4096,
    tuples: LINES_AND_SQUARES,
    choosesSlides: false,
  },
];

/** The larger boards have no table. */
export function layoutFor(size: number, goal: number): Layout | undefined {
  return LAYOUTS.findLast((layout) => layout.size === size && layout.goals[0] <= goal);
}
