import type { Ruleset } from '../../../game/ruleset';
import type { Campaign } from '../content/campaign';
import { classic } from '../classic/ruleset';
import type { Happening, Position } from '../classic/position';
import { TIERS } from './choices';
import { finds } from './finds';
import { generateDescent } from './generate';
import { optionsSchema, type Options } from './options';
import { tableOfTier } from './tiers';

/** The classic's rules, on a campaign that is made from the seed. */
export const descent: Ruleset<Options, Campaign, Position, Happening> = {
  ...classic,
  schemas: { ...classic.schemas, options: optionsSchema },
  applies: (options) => options.descent !== undefined,
  builtInContent: ({ descent: tier = TIERS[0], hero }, seed) => generateDescent(seed, tier, hero),
  scoreTable: ({ options: { descent: tier = TIERS[0] }, content }) => ({
    key: tableOfTier(tier),
    label: content.title,
  }),
  sequel({ phase }, { options }) {
    const next = TIERS.find((tier) => tier - 1 === options.descent);
    return next && phase === 'victory'
      ? { label: `On to tier ${next}`, options: { ...options, descent: next } }
      : undefined;
  },
  finds,
};
