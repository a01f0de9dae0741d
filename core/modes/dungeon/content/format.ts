import { fingerprint } from '../../../content/fingerprint';
import { mustLoad } from '../../../content/source';
import { yamlFormat } from '../../../content/yaml-format';
import { memoize } from '../../../memoize';
import { wordingFindings } from '../../../messages/catalogue';
import { MESSAGES } from '../classic/words/messages';
import { campaignSchema, type Campaign } from './campaign';
import builtInText from './campaign.yaml?raw';
import { checkPlay } from './check/play';
import { checkStructure } from './check/structure';

export const format = yamlFormat({
  kind: 'dungeon',
  schema: campaignSchema,
  check(campaign) {
    const faults = checkStructure(campaign);
    return faults.length > 0
      ? faults
      : [...checkPlay(campaign), ...wordingFindings(campaign, MESSAGES)];
  },
});

/** A save's campaign is held only to what keeps the rules from throwing or looping. */
export const savedCampaignSchema = campaignSchema.superRefine(
  (campaign, context) => {
    const [fault] = checkStructure(campaign);
    if (fault) context.addIssue({ code: 'custom', path: [...fault.path], message: fault.message });
  },
  { when: ({ issues }) => issues.length === 0 },
);

let builtIn: Campaign | undefined;

export function builtInCampaign(): Campaign {
  return (builtIn ??= mustLoad(format.load([{ name: 'campaign.yaml', text: builtInText }])));
}

/**
 * The fingerprint of every released edition of the built-in campaign, so that old games stay in
 * its table of scores, and no file joins that table by borrowing its title.
 */
const BUILT_IN_EDITIONS = ['7bdf2a069e70fb72', 'bd9035ee81a7204b', '29f47c6b4d00ab8c'];
const BUILT_IN = 'campaign';

/** Names a campaign's table of scores. It is asked for at every save, and so memoized. */
export const editionOf = memoize((campaign: Campaign): string => {
  const print = fingerprint(campaign);
  return BUILT_IN_EDITIONS.includes(print) ? BUILT_IN : print;
});

export function isBuiltIn(campaign: Campaign): boolean {
  return editionOf(campaign) === BUILT_IN;
}
