import { BELOW_STAIRS } from './below-stairs';
import { RESTVIEW } from './restview';
import { WORKS } from './works';

export const FLOORS = [BELOW_STAIRS, RESTVIEW, WORKS] as const;
