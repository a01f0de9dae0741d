import * as z from 'zod';
import type { Step } from '../../game/chart';
import type { Setup } from '../../game/mode';
import { randomSchema, seedRandom, takeDice } from '../../game/random';

export const FULL_HEALTH = 10;
export const HARDEST_BLOW = 5;

export const RULE_SETS = ['practice', 'safe', 'deadly'] as const;
export type RuleSet = (typeof RULE_SETS)[number];
export const RULE_SET_NAMES: Record<RuleSet, string> = {
  practice: 'Practice',
  safe: 'Safe',
  deadly: 'Deadly',
};

export const optionsSchema = z.object({ rules: z.enum(RULE_SETS).default('deadly') });
export type Options = z.infer<typeof optionsSchema>;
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

/** A roll of 0 is a miss, and only the deadly rules have one. */
export function weakestRoll(rules: RuleSet): number {
  return rules === 'deadly' ? 0 : 1;
}

export function isTrollDown({ trollHealth }: Position): boolean {
  return trollHealth <= 0;
}

export function levels({ heroHealth, trollHealth }: Position): Happening {
  return { type: 'levels', heroHealth, trollHealth };
}

export function attack(before: Position, rules: RuleSet): Step<Position, Happening> {
  const dice = takeDice(before.random);
  const damage = dice.between(weakestRoll(rules), HARDEST_BLOW);
  const position = {
    ...before,
    heroHealth: damage === 0 ? 0 : before.heroHealth,
    trollHealth: before.trollHealth - damage,
    blows: before.blows + 1,
    random: dice.random(),
  };
  const blow: Happening =
    damage === 0 ? { type: 'missed' } : { type: 'hit', damage, wasDown: isTrollDown(before) };
  return { position, happened: [blow, levels(position)] };
}
