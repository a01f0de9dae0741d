import { uniq } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { DEFAULT_NAME, MAX_NAME, type Options } from '../../../core/quest/position';
import { ROWS } from '../../../core/quest/road';
import { tableOfTier } from '../../../core/quest/scoring';
import { HARDSHIPS, TIERS } from '../../../core/quest/tiers';
import type { RoomProps } from '../../game/mode-screens';
import { useStarter } from '../../game/starter';
import { RoomLayout } from '../../screens/room/RoomLayout';
import { openTiers, TierField } from '../../screens/room/TierField';
import { lookOfVillain } from './looks';

export function Ways({ last }: RoomProps<Options>): ReactNode {
  const { progressOf } = useStarter();
  const open = uniq([
    ...openTiers(TIERS, (tier) => progressOf(tableOfTier(tier).key).wins > 0),
    last?.tier ?? TIERS[0],
  ]);
  const [tier, setTier] = useState(last?.tier ?? TIERS[0]);
  return (
    <RoomLayout
      hero={{ name: last?.name, usual: DEFAULT_NAME, longest: MAX_NAME }}
      best={{
        title: 'The Quest',
        blurb:
          'Twelve stops on a road that is never the same twice, each a few minutes of one of the five games. Boons and companions that you win in one help in the others.',
        look: lookOfVillain(ROWS - 1),
        options: { tier },
        table: tableOfTier(tier).key,
        fields: (
          <TierField
            label="Tier"
            tiers={TIERS}
            open={open}
            about={TIERS.slice(0, tier)
              .map((each) => HARDSHIPS[each])
              .join(' ')}
            value={tier}
            onChange={setTier}
          />
        ),
      }}
    />
  );
}
