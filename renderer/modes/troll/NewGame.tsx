import { useState, type ReactNode } from 'react';
import BattleAxe from '~icons/game-icons/battle-axe';
import Coins from '~icons/game-icons/coins';
import Shield from '~icons/game-icons/round-shield';
import Dummy from '~icons/game-icons/target-dummy';
import { rulesChoicesOf } from '../../../core/game/mode';
import { troll } from '../../../core/modes/troll/mode';
import type { NewGameProps } from '../../game/mode-screens';
import { StartForm } from '../../game/StartForm';
import { progressText, useTable } from '../../game/tables';
import { CardField, type Card } from '../../ui/CardField';

const LOOKS: Partial<Record<string, Pick<Card<string>, 'icon' | 'hue'>>> = {
  gauntlet: { icon: Coins, hue: 80 },
  safe: { icon: Shield },
  practice: { icon: Dummy },
};

export function NewGame({ current }: NewGameProps<{ rules: string }, unknown>): ReactNode {
  const [rules, setRules] = useState(current?.options.rules ?? troll.usualRules);
  const tableOf = useTable();
  const cards = rulesChoicesOf(troll)
    .toReversed()
    .map(({ name, title, blurb }) => ({
      value: name,
      title,
      blurb,
      icon: BattleAxe,
      ...LOOKS[name],
      progress: progressText(tableOf(name)),
    }));
  return (
    <StartForm options={{ rules }}>
      <CardField label="Rules" cards={cards} value={rules} onChange={setRules} />
    </StartForm>
  );
}
