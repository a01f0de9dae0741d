import { useState, type ReactNode } from 'react';
import { SIZES, type Options } from '../../../core/modes/2048/position';
import type { NewGameProps } from '../../game/mode-screens';
import { StartForm } from '../../game/StartForm';
import { ChoiceField } from '../../ui/fields';

export function NewGame({ current }: NewGameProps<Options, null>): ReactNode {
  const [size, setSize] = useState(current?.options.size ?? 4);
  const options = SIZES.map((value) => ({ value, label: `${value}×${value}` }));
  return (
    <StartForm options={{ size }}>
      <ChoiceField label="Board size" options={options} value={size} onChange={setSize} />
    </StartForm>
  );
}
