import { difference, lowerFirst, range, sumBy, uniq } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { listed } from '../../../core/game/words';
import { GAME_TITLES } from '../../../core/quest/gifts';
import { DEFAULT_NAME, MAX_NAME, type Options } from '../../../core/quest/position';
import { HERO_IDS, heroKindOf } from '../../../core/quest/stock/heroes';
import { POSTMAN } from '../../../core/quest/stock/postman';
import { HARDSHIPS, tableOfTier, TIERS } from '../../../core/quest/tiers';
import { findsOn } from '../../../core/records/chronicle';
import { useScores } from '../../app-context';
import type { RoomProps } from '../../game/mode-screens';
import { useStarter } from '../../game/starter';
import { RoomLayout } from '../../screens/room/RoomLayout';
import { openTiers, TierField } from '../../screens/room/TierField';
import { ChoiceField } from '../../ui/fields';
import { lookOfHero } from './looks';

export function Ways({ last }: RoomProps<Options>): ReactNode {
  const { progressOf } = useStarter();
  const open = uniq([
    ...openTiers(TIERS, (tier) =>
      [tableOfTier(tier).key, `tier-${tier}`].some((table) => progressOf(table).wins > 0),
    ),
    last?.tier ?? TIERS[0],
  ]);
  const [tier, setTier] = useState(last?.tier ?? TIERS[0]);
  const found = findsOn(useScores());
  const heroes = HERO_IDS.filter((id) => !heroKindOf(id).deed || found.has(`quester:${id}`));
  const [hero, setHero] = useState(heroes.find((id) => id === last?.hero) ?? 'stoker');
  const { blurb, life, fondOf } = heroKindOf(hero);
  const next = difference(HERO_IDS, heroes).map(heroKindOf)[0];
  // The postman's story goes on from where it was left, and then the chapters follow the quests played.
  const chapter =
    1 +
    (range(POSTMAN.length).find((place) => !found.has(`postman:${place}`)) ??
      sumBy(TIERS, (each) => progressOf(tableOfTier(each).key).played));
  return (
    <RoomLayout
      hero={{ name: last?.name, usual: DEFAULT_NAME, longest: MAX_NAME }}
      best={{
        title: 'The Quest',
        blurb:
          'Three acts and three villains, in about forty minutes. Each stop is one of the five games, and the boons that you win in one change the rules of the others.',
        look: lookOfHero(hero),
        options: { tier, hero, chapter },
        table: tableOfTier(tier).key,
        fields: (
          <>
            <ChoiceField
              label="Hero"
              options={heroes.map((id) => ({ value: id, label: heroKindOf(id).title }))}
              value={hero}
              onChange={setHero}
            />
            <p>
              {blurb} {life} life. Paid extra for {listed(fondOf.map((game) => GAME_TITLES[game]))}.
              {next && ` To open the ${next.title}: ${lowerFirst(next.deed ?? '')}`}
            </p>
            <TierField
              label="Tier"
              tiers={TIERS}
              open={open}
              about={TIERS.slice(Number(tier > 1), tier)
                .map((each) => HARDSHIPS[each])
                .join(' ')}
              value={tier}
              onChange={setTier}
            />
          </>
        ),
      }}
    />
  );
}
