import { mustLoad } from '../../content/source';
import { yamlFormat } from '../../content/yaml-format';
import { campaignSchema, type Campaign } from './campaign';
import { checkPlay } from './check/play';
import { checkStructure } from './check/structure';
import builtInText from './content/campaign.yaml?raw';

export const format = yamlFormat({
  kind: 'dungeon',
  schema: campaignSchema,
  check(campaign) {
    const faults = checkStructure(campaign);
    return faults.length > 0 ? faults : checkPlay(campaign);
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
