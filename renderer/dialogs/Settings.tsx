import type { ReactNode } from 'react';
import Keyboard from '~icons/game-icons/keyboard';
import type { Settings as Chosen } from '../../core/settings';
import { useApp, useSend } from '../app-context';
import { Dialog } from './Dialog';
import { Button, ButtonRow } from '../ui/Button';
import { ChoiceField, SliderField, SwitchField } from '../ui/fields';
import { playSound } from '../ui/sound';
import styles from './dialogs.module.css';

type ChoiceName = 'theme' | 'textSize' | 'motion' | 'timedPrompts';

const CHOICES: { [Name in ChoiceName]: [label: string, options: Record<Chosen[Name], string>] } = {
  theme: ['Theme', { system: 'System', dark: 'Dark', light: 'Light', contrast: 'High contrast' }],
  textSize: ['Text size', { small: 'Small', normal: 'Normal', large: 'Large', largest: 'Largest' }],
  motion: ['Motion', { system: 'System', full: 'Full', reduced: 'Reduced' }],
  timedPrompts: [
    'Timed prompts',
    { normal: 'Normal', triple: 'Three times as long', unlimited: 'No limit' },
  ],
};

export function Settings(): ReactNode {
  const send = useSend();
  const settings = useApp(({ context }) => context.settings);
  const change = (changed: Partial<Chosen>): void =>
    send({ type: 'changeSettings', change: changed });
  const changeVolume = (volume: number): void => {
    change({ volume });
    if (!settings.muted) void playSound('merge', volume);
  };
  return (
    <Dialog title="Settings">
      {Object.entries(CHOICES).map(([name, [label, options]]) => (
        <ChoiceField
          key={name}
          label={label}
          options={Object.entries(options).map(([value, text]) => ({ value, label: text }))}
          value={settings[name as ChoiceName]}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      <div className={styles.sound}>
        <SliderField
          label="Volume"
          reading={`${settings.volume}%`}
          max={100}
          step={5}
          value={settings.volume}
          onChange={changeVolume}
        />
        <SwitchField label="Mute" value={settings.muted} onChange={(muted) => change({ muted })} />
      </div>
      <ButtonRow className={styles.input}>
        <SwitchField label="Tips" value={settings.tips} onChange={(tips) => change({ tips })} />
        <Button
          unavailable={settings.seenTips.length === 0}
          onPress={() => change({ tips: true, seenTips: [] })}
        >
          Show the tips again
        </Button>
      </ButtonRow>
      <ButtonRow className={styles.input}>
        <div>
          <SwitchField
            label="Gamepad"
            value={settings.gamepad}
            onChange={(gamepad) => change({ gamepad })}
          />
          {!settings.gamepad && <small>Or press one of its buttons now.</small>}
        </div>
        <Button
          icon={Keyboard}
          onPress={() => send({ type: 'showDialog', dialog: { kind: 'keys' } })}
        >
          Change keys and buttons
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
