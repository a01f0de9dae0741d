import * as z from 'zod';
import { randomSchema, seedRandom } from '../../../game/random';
import type { Setup } from '../../../game/setup';

export const FULL_HEALTH = 10;

export const RISKS = ['practice', 'safe', 'deadly'] as const;
export type Risk = (typeof RISKS)[number];
export const RISK_NAMES: Record<Risk, string> = {
  practice: 'Practice',
  safe: 'Safe',
  deadly: 'Deadly',
};

export interface Options {
  readonly rules: Risk;
}
export type TrollSetup = Setup<Options, null>;

export const positionSchema = z.object({
  phase: z.enum(['asking', 'victory', 'flight', 'death']),
  heroHealth: z.int().min(0).max(FULL_HEALTH),
  trollHealth: z.int().max(FULL_HEALTH),
  blows: z.int().min(0),
  random: randomSchema,
});
export type Position = z.infer<typeof positionSchema>;

export type Happening =
  | { type: 'opened' | 'missed' | 'won' | 'fled' | 'died' }
  | { type: 'hit'; damage: number; wasDown: boolean }
  | { type: 'levels'; heroHealth: number; trollHealth: number };

export function begin({ seed }: TrollSetup): Position {
  return {
    phase: 'asking',
    heroHealth: FULL_HEALTH,
    trollHealth: FULL_HEALTH,
    blows: 0,
    random: seedRandom(seed),
  };
}

export function isConsistent({ phase, heroHealth }: Position): boolean {
  return (phase === 'death') === (heroHealth === 0);
}
