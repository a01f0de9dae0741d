import * as z from 'zod';

export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];

/** All that a tier can make harder. */
export interface TierRules {
  /** The debt is what best play would bank this often, if it bought nothing. */
  readonly chance: number;
  /** How many wares the pedlar brings each morning. */
  readonly wares: number;
  /** Added to the usual. */
  readonly price: number;
  readonly chiefHealth: number;
  readonly deepAttack: number;
}

const USUAL: TierRules = { chance: 0.85, wares: 3, price: 0, chiefHealth: 0, deepAttack: 0 };

export const HARDSHIPS: Record<
  Tier,
  { readonly words: string; readonly rules: Partial<TierRules> }
> = {
  1: { words: 'Five nights to bank a modest debt', rules: {} },
  2: { words: 'The debt is larger', rules: { chance: 0.6 } },
  3: {
    words: 'The last two trolls of a night attack for 1 more, and the chief has 4 more health',
    rules: { chance: 0.45, deepAttack: 1, chiefHealth: 4 },
  },
  4: { words: 'The debt is more than bare hands can expect to bank', rules: { chance: 0.25 } },
  5: {
    words: 'The pedlar brings only two wares, and asks 1 more for each',
    rules: { chance: 0.2, wares: 2, price: 1 },
  },
};

/** A tier keeps the hardships of all those before it. */
export function rulesAt(tier: Tier): TierRules {
  return TIERS.slice(0, tier).reduce(
    (rules, each) => ({ ...rules, ...HARDSHIPS[each].rules }),
    USUAL,
  );
}

export function tableOfTier(tier: Tier): string {
  return `gauntlet-${tier}`;
}

export const optionsSchema = z
  .object({ tier: z.literal(TIERS).optional() })
  .refine(
    (options) => options.tier === undefined || ('rules' in options && options.rules === 'gauntlet'),
    {
      path: ['tier'],
      error: 'only the Gauntlet has tiers',
    },
  );
export type Options = z.infer<typeof optionsSchema>;
