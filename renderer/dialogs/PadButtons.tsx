import type { ReactNode } from 'react';
import { useApp, useSend } from '../app-context';
import {
  BUTTON_NAMES,
  DEED_NAMES,
  DEEDS,
  placeOfDeed,
  withButton,
  type Deed,
} from '../input/gamepad/buttons';
import { usePad } from '../input/gamepad/in-use';
import { Button, ButtonRow } from '../ui/Button';
import { SelectField } from '../ui/SelectField';
import styles from './Keys.module.css';

const NONE = -1;

/** A list for each deed, which a gamepad can work as well as a keyboard. */
export function PadButtonFields(): ReactNode {
  const send = useSend();
  const chosen = useApp(({ context }) => context.settings.padButtons);
  const names = BUTTON_NAMES[usePad((pad) => pad?.make) ?? 'xbox'];
  const options = [
    ...names.map((label, value) => ({ value, label })),
    { value: NONE, label: 'None' },
  ];
  const change = (padButtons = chosen): void =>
    send({ type: 'changeSettings', change: { padButtons } });
  const changed = (deed: Deed, value: number) =>
    withButton(chosen, deed, value === NONE ? null : value);
  return (
    <>
      <p>A button that is in use changes places with the one that you take it for.</p>
      <div className={styles.buttons}>
        {DEED_NAMES.map((deed) => (
          <SelectField
            key={deed}
            label={DEEDS[deed]}
            options={options.filter(({ value }) => changed(deed, value))}
            value={placeOfDeed(deed, chosen) ?? NONE}
            onChange={(value) => change(changed(deed, value))}
          />
        ))}
      </div>
      <ButtonRow>
        <Button unavailable={Object.keys(chosen).length === 0} onPress={() => change({})}>
          Reset all buttons
        </Button>
      </ButtonRow>
    </>
  );
}
