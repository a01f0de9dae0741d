import { BELOW_STAIRS } from './below-stairs';
import { CIRCLE_LINE } from './circle-line';
import { DRAINS } from './drains';
import type { Floor } from './parts';
import { RESTVIEW } from './restview';
import { STACKS } from './stacks';
import { WORKS } from './works';

/** The places that each floor may turn out to be, from the top down. */
export const DEPTHS = [
  [BELOW_STAIRS, CIRCLE_LINE],
  [RESTVIEW, STACKS],
  [WORKS, DRAINS],
] as const;

export const FLOORS: readonly Floor[] = DEPTHS.flat();
