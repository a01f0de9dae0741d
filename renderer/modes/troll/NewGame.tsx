import { useState, type ReactNode } from 'react';
import BattleAxe from '~icons/game-icons/battle-axe';
import Coins from '~icons/game-icons/coins';
import Shield from '~icons/game-icons/round-shield';
import Dummy from '~icons/game-icons/target-dummy';
import { RULE_SET_NAMES } from '../../../core/modes/troll/classic/position';
import { VARIANT } from '../../../core/modes/troll/gauntlet/scoring';
import type { Content, Options } from '../../../core/modes/troll/position';
import type { NewGameProps } from '../../game/mode-screens';
import { StartForm } from '../../game/StartForm';
import { progressText, useTable } from '../../game/tables';
import { CardField, type Card } from '../../ui/CardField';

const CARDS: Card<Options['rules']>[] = [
  {
    value: 'gauntlet',
    title: VARIANT.label,
    icon: Coins,
    hue: 80,
    blurb:
      'Troll after troll, each richer than the last. Run to bank the gold, or die and lose it.',
  },
  {
    value: 'deadly',
    title: RULE_SET_NAMES.deadly,
    icon: BattleAxe,
    blurb: 'The classic. One blow in six misses, and a miss is death.',
  },
  {
    value: 'safe',
    title: RULE_SET_NAMES.safe,
    icon: Shield,
    blurb: 'No risk and no score. The fight ends when the troll falls.',
  },
  {
    value: 'practice',
    title: RULE_SET_NAMES.practice,
    icon: Dummy,
    blurb: 'No risk and no score. The fight lasts until you stop.',
  },
];

export function NewGame({ current }: NewGameProps<Options, Content>): ReactNode {
  const [rules, setRules] = useState(current?.options.rules ?? 'deadly');
  const tableOf = useTable();
  const cards = CARDS.map((card) => ({ ...card, progress: progressText(tableOf(card.value)) }));
  return (
    <StartForm options={{ rules }}>
      <CardField label="Rules" cards={cards} value={rules} onChange={setRules} />
    </StartForm>
  );
}
