import type { Tier } from './choices';

/** All that a tier can make harder. */
export interface TierRules {
  /** Each is a share of the usual. */
  readonly steepness: number;
  readonly monsterHealth: number;
  readonly prices: number;
  readonly restHealing: number;
  readonly stairsHealing: number;
  readonly tonics: number;
  /** Added to the usual. */
  readonly eliteAp: number;
  readonly bossAp: number;
}

const USUAL: TierRules = {
  steepness: 0.55,
  monsterHealth: 1,
  prices: 1,
  restHealing: 1,
  stairsHealing: 1,
  tonics: 1,
  eliteAp: 0,
  bossAp: 0,
};

export const HARDSHIPS: Record<
  Tier,
  { readonly words: string; readonly terms: Partial<TierRules> }
> = {
  1: { words: 'The deeper floors are at their gentlest', terms: {} },
  2: {
    words: 'Monsters grow faster with depth, and hard fights have 2 more strength',
    terms: { steepness: 0.75, eliteAp: 2 },
  },
  3: { words: 'The merchant charges a third more', terms: { prices: 4 / 3 } },
  4: { words: 'Sleep heals a third less', terms: { restHealing: 2 / 3 } },
  5: { words: 'Ordinary monsters have a quarter more health', terms: { monsterHealth: 1.25 } },
  6: { words: 'You set out without a tonic', terms: { tonics: 0 } },
  7: { words: 'The stairs heal half as much', terms: { stairsHealing: 0.5 } },
  8: {
    words: 'Monsters grow faster still, and bosses have 2 more strength',
    terms: { steepness: 1, bossAp: 2 },
  },
};

/** A tier keeps the hardships of all those before it. */
export function termsAt(tier: Tier): TierRules {
  return Object.values(HARDSHIPS)
    .slice(0, tier)
    .reduce((terms, hardship) => ({ ...terms, ...hardship.terms }), USUAL);
}

export function tableOfTier(tier: Tier): string {
  return `descent-${tier}`;
}
