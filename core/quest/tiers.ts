import * as z from 'zod';
import { scoreTableSchema, type ScoreTable } from '../game/scoring';

export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];

/** Each tier has its own hardship and all those before it. */
export const HARDSHIPS: Record<Tier, string> = {
  1: 'A light frost.',
  2: 'Half of your wounds follow you from every game to the next, until you sleep.',
  3: 'Only a fine win gives you a choice of boons.',
  4: 'Word gets about: a game is 1 more dangerous each time that you choose it again in an act.',
  5: 'Every stop is 1 more dangerous, a loss costs 2 more life, and there is no rest after a villain.',
};

const count = z.int().min(0).max(99);

/** The rules of the road that a quest is played under. */
export const termsSchema = z.object({
  /** The key and the name of its table of scores. */
  table: scoreTableSchema,
  life: count.min(1),
  gold: count,
  /** The life that sleep restores, and the end of an act. */
  sleep: count,
  interval: count,
  boonPrice: count,
  /** Added to the life that a loss costs. */
  forfeit: count,
  /** Each act's foes are tougher than the last's, as the hero's kit has grown. */
  hasRisingFoes: z.boolean().optional(),
  hasLastingWounds: z.boolean().optional(),
  hasNarrowChoice: z.boolean().optional(),
  hasGossip: z.boolean().optional(),
});
export type Terms = z.infer<typeof termsSchema>;

export function tableOfTier(tier: Tier): ScoreTable {
  return { key: `road-${tier}`, label: `Tier ${tier}` };
}

export function termsOf(tier: Tier, { life, gold }: Pick<Terms, 'life' | 'gold'>): Terms {
  return {
    table: tableOfTier(tier),
    life,
    gold,
    sleep: 4,
    interval: tier < 5 ? 3 : 0,
    boonPrice: 14,
    forfeit: tier < 5 ? 0 : 2,
    hasRisingFoes: true,
    hasLastingWounds: tier >= 2,
    hasNarrowChoice: tier >= 3,
    hasGossip: tier >= 4,
  };
}
