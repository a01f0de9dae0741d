import { useState, type ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { DEFAULT_HERO_NAME, MAX_HERO_NAME } from '../../../core/modes/dungeon/classic/position';
import { inUnits } from '../../../core/modes/dungeon/classic/words/power-words';
import { builtInCampaign, editionOf } from '../../../core/modes/dungeon/content/format';
import { CALLINGS, TIERS } from '../../../core/modes/dungeon/descent/choices';
import { HEROES } from '../../../core/modes/dungeon/descent/content/heroes';
import type { Options } from '../../../core/modes/dungeon/descent/options';
import { HARDSHIPS, tableOfTier } from '../../../core/modes/dungeon/descent/tiers';
import type { RoomProps } from '../../game/mode-screens';
import { useStarter } from '../../game/starter';
import { RoomLayout } from '../../screens/room/RoomLayout';
import { openTiers, TierField } from '../../screens/room/TierField';
import { Facts } from '../../table/Fighter';
import { ChoiceField } from '../../ui/fields';
import { hueOfHero } from './looks';
import { PICTURES } from './pictures';

export function Ways({ last }: RoomProps<Options>): ReactNode {
  const { progressOf } = useStarter();
  const open = openTiers(TIERS, (tier) => progressOf(tableOfTier(tier)).wins > 0);
  const [hero, setHero] = useState(last?.hero ?? CALLINGS[0]);
  const [descent, setDescent] = useState(open.at(-1) ?? TIERS[0]);
  const { art, blurb, hp, ap, dp } = HEROES[hero];
  const campaign = builtInCampaign();
  return (
    <RoomLayout
      hero={{ name: last?.name, usual: DEFAULT_HERO_NAME, longest: MAX_HERO_NAME }}
      best={{
        title: 'The Descent',
        blurb:
          'New every time: three floors, a map to plan by and relics to combine. Half an hour, if you last.',
        look: { icon: PICTURES[art], hue: hueOfHero(art) },
        options: { descent, hero },
        table: tableOfTier(descent),
        fields: (
          <>
            <ChoiceField
              label="Hero"
              options={CALLINGS.map((value) => ({ value, label: HEROES[value].title }))}
              value={hero}
              onChange={setHero}
            />
            <Facts facts={[blurb, inUnits(hp, 'HP'), inUnits(ap, 'AP'), inUnits(dp, 'DP')]} />
            <TierField
              label="Tier"
              tiers={TIERS}
              open={open}
              about={TIERS.slice(0, descent)
                .map((tier) => `${HARDSHIPS[tier].words}.`)
                .join(' ')}
              value={descent}
              onChange={setDescent}
            />
          </>
        ),
      }}
      original={{
        title: campaign.title,
        blurb: `A story in ${counted(campaign.dungeons.length, 'dungeon')}, with ${counted(campaign.endings.length, 'ending')}. You are on the menu for Thursday.`,
        look: { icon: PICTURES.serpent, hue: 140 },
        options: {},
        table: editionOf(campaign),
      }}
    />
  );
}
