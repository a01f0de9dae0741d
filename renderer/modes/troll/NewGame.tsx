import { useState, type ReactNode } from 'react';
import {
  RULE_SET_NAMES,
  RULE_SETS,
  type Options,
  type RuleSet,
} from '../../../core/modes/troll/position';
import type { NewGameProps } from '../../game/mode-screens';
import { StartForm } from '../../game/StartForm';
import { ChoiceField } from '../../ui/fields';

const DETAILS: Record<RuleSet, string> = {
  practice: 'No risk, and the fight lasts until you stop.',
  safe: 'No risk, and the fight ends when the troll falls.',
  deadly: 'One blow in six misses, and a miss is death. These fights score.',
};

export function NewGame({ current }: NewGameProps<Options, null>): ReactNode {
  const [rules, setRules] = useState(current?.options.rules ?? 'deadly');
  const options = RULE_SETS.map((value) => ({
    value,
    label: RULE_SET_NAMES[value],
    detail: DETAILS[value],
  }));
  return (
    <StartForm options={{ rules }}>
      <ChoiceField label="Rules" options={options} value={rules} onChange={setRules} />
    </StartForm>
  );
}
