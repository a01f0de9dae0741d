export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];

/** Each tier has its own hardship and all those before it. */
export const HARDSHIPS: Record<Tier, string> = {
  1: 'A light frost.',
  2: 'A camp restores 1 life less, and merchants ask 2 gold more.',
  3: 'You set out with 2 life less.',
  4: 'A lost stop costs 1 life more.',
  5: 'Every stop is one step more dangerous, up to 5.',
};

interface QuestTier {
  readonly life: number;
  readonly rest: number;
  readonly boonPrice: number;
  readonly extraCost: number;
  readonly extraDanger: number;
}

export function termsOf(tier: Tier): QuestTier {
  return {
    rest: tier < 2 ? 3 : 2,
    boonPrice: tier < 2 ? 12 : 14,
    life: tier < 3 ? 8 : 6,
    extraCost: tier < 4 ? 0 : 1,
    extraDanger: tier < 5 ? 0 : 1,
  };
}
