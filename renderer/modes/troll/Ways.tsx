import { useState, type ReactNode } from 'react';
import Shield from '~icons/game-icons/shield';
import TargetDummy from '~icons/game-icons/target-dummy';
import { rulesChoicesOf } from '../../../core/game/mode';
import { HARDSHIPS, tableOfTier, TIERS } from '../../../core/modes/troll/gauntlet/tiers';
import { troll } from '../../../core/modes/troll/mode';
import { present } from '../../../core/present';
import { useStarter } from '../../game/starter';
import { RoomLayout } from '../../screens/room/RoomLayout';
import { openTiers, TierField } from '../../screens/room/TierField';
import type { WayToPlay } from '../../screens/room/WayCard';
import type { Look } from '../../table/look';
import { TROLL_LOOKS } from './looks';

function wayOf(rules: string, look: Look, title?: string): WayToPlay {
  const choice = present(rulesChoicesOf(troll).find(({ name }) => name === rules));
  return {
    title: title ?? choice.title,
    blurb: choice.blurb,
    look,
    options: { rules },
    table: rules,
  };
}

export function Ways(): ReactNode {
  const { progressOf } = useStarter();
  const open = openTiers(TIERS, (tier) => progressOf(tableOfTier(tier)).wins > 0);
  const [tier, setTier] = useState(open.at(-1) ?? TIERS[0]);
  return (
    <RoomLayout
      best={{
        ...wayOf('gauntlet', TROLL_LOOKS.flint),
        options: { rules: 'gauntlet', tier },
        table: tableOfTier(tier),
        fields: (
          <TierField
            label="Tier"
            tiers={TIERS}
            open={open}
            about={`${HARDSHIPS[tier].words}.`}
            value={tier}
            onChange={setTier}
          />
        ),
      }}
      original={wayOf('deadly', TROLL_LOOKS.original, 'Troll Battle')}
      others={[
        wayOf('safe', { icon: Shield, hue: 200, isThing: true }, 'A safe battle'),
        wayOf('practice', { icon: TargetDummy, hue: 80, isThing: true }, 'A practice battle'),
      ]}
    />
  );
}
