import { useState, type ReactNode } from 'react';
import Blizzard from '~icons/game-icons/person-in-blizzard';
import Frozen from '~icons/game-icons/frozen-body';
import Icicles from '~icons/game-icons/icicles-fence';
import Snowing from '~icons/game-icons/snowing';
import Snowflake from '~icons/game-icons/snowflake-1';
import { DEFAULT_NAME, MAX_NAME, optionsSchema, type Options } from '../../../core/quest/position';
import type { Road } from '../../../core/quest/road';
import { tableOfTier } from '../../../core/quest/scoring';
import { HARDSHIPS, TIERS, type Tier } from '../../../core/quest/tiers';
import type { NewGameProps } from '../../game/mode-screens';
import { progressText } from '../../game/progress';
import { StartForm } from '../../game/StartForm';
import { useTable } from '../../game/tables';
import { CardField, type Card } from '../../ui/CardField';
import { TextField } from '../../ui/fields';

const ICONS = { 1: Snowflake, 2: Snowing, 3: Icicles, 4: Blizzard, 5: Frozen };

export function NewGame({ current }: NewGameProps<Options, Road>): ReactNode {
  const [name, setName] = useState(current?.options.name ?? '');
  const [tier, setTier] = useState(current?.options.tier ?? TIERS[0]);
  const table = useTable();
  const cards = TIERS.map((value, place): Card<Tier> => {
    const { key, label } = tableOfTier(value);
    const before = TIERS[place - 1];
    const isLocked = before && value !== tier && table(tableOfTier(before).key).wins === 0;
    return {
      value,
      title: label,
      icon: ICONS[value],
      blurb: HARDSHIPS[value],
      progress: progressText(table(key)),
      locked: isLocked ? `Win tier ${before} first` : undefined,
    };
  });
  return (
    <StartForm options={optionsSchema.safeParse({ name, tier }).data ?? { tier }}>
      <TextField
        label="Your hero's name"
        placeholder={DEFAULT_NAME}
        longest={MAX_NAME}
        value={name}
        onChange={setName}
      />
      <CardField
        compact
        label="How cold? Each tier adds to the last"
        cards={cards}
        value={tier}
        onChange={setTier}
      />
    </StartForm>
  );
}
