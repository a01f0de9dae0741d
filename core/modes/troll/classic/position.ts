import * as z from 'zod';
import type { Setup } from '../../../game/mode';
import { randomSchema, seedRandom } from '../../../game/random';

export const FULL_HEALTH = 10;

export const RULE_SETS = ['practice', 'safe', 'deadly'] as const;
export type RuleSet = (typeof RULE_SETS)[number];
export const RULE_SET_NAMES: Record<RuleSet, string> = {
  practice: 'Practice',
  safe: 'Safe',
  deadly: 'Deadly',
};

export interface Options {
  readonly rules: RuleSet;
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

export function fits({ phase, heroHealth }: Position): boolean {
  return (phase === 'death') === (heroHealth === 0);
}
