import { useState, type ReactNode } from 'react';
import type { Mode } from '../../../core/game/mode';
import type { Command } from '../../../core/shortcuts';
import type { ModeView } from '../../table/mode-view';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ChoiceField } from '../../ui/fields';
import { printedKey, shortcutOf } from '../../ui/key-names';
import { useApp } from '../actor';
import { commands } from '../commands';
import { copySeed } from '../library/keeping';
import { findView, modeOptions } from '../views';
import styles from './dialogs.module.css';
import { closeDialog } from './open-dialog';

const keysOf = (command: Command): string[] => [shortcutOf(command) ?? []].flat();

const EVERYWHERE: ModeView['help'] = {
  rules: [
    'Every move is saved as you make it. Close the app whenever you like: it opens where you left off. A new game keeps the old one in the library.',
    'Undo goes back as far as you like, and never changes a roll. An undo, a hint or a typed seed marks a game as assisted; what it scored before that still counts.',
    'Drop a saved game, or a dungeon, world or raid of your own, on the window to open it.',
  ],
  keys: [
    [['Escape'], 'Leave a field, a dialog or a game'],
    [['/'], 'Type a command'],
    [keysOf('undo'), 'Undo'],
    [keysOf('redo'), 'Redo'],
    [keysOf('coach'), 'Ask the coach'],
    [keysOf('newGame'), 'New game'],
    [keysOf('openFiles'), 'Open files'],
    [keysOf('library'), 'Library'],
    [keysOf('scores'), 'Scores'],
    [keysOf('settings'), 'Settings'],
  ],
};

export function Help({ mode }: { readonly mode?: Mode }): ReactNode {
  const [topic, setTopic] = useState(mode?.id ?? 'hall');
  const seed = useApp(({ context: { game } }) =>
    game?.mode.seedless ? undefined : game?.setup.seed,
  );
  const shown = findView(topic);
  const { rules, keys } = shown?.help ?? EVERYWHERE;
  return (
    <Dialog title="Rules and keys" hue={shown?.hue} wide onClose={closeDialog}>
      <ChoiceField
        label="Topic"
        options={[{ value: 'hall', label: 'Everywhere' }, ...modeOptions]}
        value={topic}
        onChange={setTopic}
      />
      <div className={styles.help}>
        <div className={styles.prose}>
          <h3>Rules</h3>
          {rules.map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
        </div>
        <div className={styles.prose}>
          <h3>Keys</h3>
          <dl className={styles.keys}>
            {keys.map(([names, does], row) => (
              <div key={row}>
                <dt>
                  {names.map((name) => (
                    <kbd key={name}>{printedKey(name)}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
        </div>
      </div>
      <ButtonRow>
        {seed !== undefined && (
          <Button onPress={() => void copySeed(seed)}>Copy this game’s seed: {seed}</Button>
        )}
        <Button onPress={commands.about}>About Emberhall</Button>
      </ButtonRow>
    </Dialog>
  );
}
