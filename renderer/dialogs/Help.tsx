import { useState, type ReactNode } from 'react';
import { usesSeed } from '../../core/game/mode';
import type { Command } from '../../core/shortcuts';
import { useApp, useSend } from '../app-context';
import type { ModeHelp } from '../game/mode-screens';
import { KeyScope, topicOf } from '../input/KeyScope';
import { findDoor, modeOptions } from '../modes/registry';
import { Button, ButtonRow } from '../ui/Button';
import { Dialog } from './Dialog';
import { ChoiceField } from '../ui/fields';
import { printedKey, shortcutOf, useShownKeys } from '../ui/key-names';
import styles from './dialogs.module.css';
import { WORKSHOP_HELP } from '../workshop/help';

const keysOf = (command: Command): string[] => [shortcutOf(command) ?? []].flat();

const EVERYWHERE: ModeHelp = {
  rules: [
    'Every move is saved as you make it. Close the app whenever you like: it opens where you left off. A new game keeps the old one in the library.',
    'Undo goes back as far as you like, and never changes a roll. An undo, a hint or a typed seed marks a game as assisted; what it scored before that still counts.',
    'Drop a saved game, or a dungeon, world or raid of your own, on the window to open it.',
    'To play with a gamepad, open Settings and press one of its buttons. You need do that only once.',
  ],
  keys: [
    [['Escape'], 'Leave a field, a dialog or a game'],
    [['/'], 'Type a command'],
    [['PageUp', 'PageDown'], 'Read the story back, line by line'],
    [keysOf('undo'), 'Undo'],
    [keysOf('redo'), 'Redo'],
    [keysOf('coach'), 'Ask the coach; after a game, study it'],
    [keysOf('newGame'), 'New game'],
    [keysOf('openFiles'), 'Open files'],
    [keysOf('today'), 'Today’s games'],
    [keysOf('chronicle'), 'Chronicle'],
    [keysOf('library'), 'Library'],
    [keysOf('scores'), 'Scores'],
    [keysOf('practice'), 'Practice'],
    [keysOf('workshop'), 'Workshop'],
    [keysOf('settings'), 'Settings'],
  ],
};

function KeyRow({ names, does }: { names: readonly string[]; does: string }): ReactNode {
  return (
    <div>
      <dt>
        {useShownKeys(names).map((name) => (
          <kbd key={name}>{printedKey(name)}</kbd>
        ))}
      </dt>
      <dd>{does}</dd>
    </div>
  );
}

export function Help(): ReactNode {
  const send = useSend();
  const game = useApp(({ context }) => context.game);
  const isInWorkshop = useApp((snapshot) => snapshot.matches({ screen: 'workshop' }));
  const [topic, setTopic] = useState(game?.mode.id ?? (isInWorkshop ? 'workshop' : 'hall'));
  const seed = game && usesSeed(game.mode, game.setup.options) ? game.setup.seed : undefined;
  const shown = findDoor(topic);
  const { rules, keys } = shown?.help ?? (topic === 'workshop' ? WORKSHOP_HELP : EVERYWHERE);
  return (
    <Dialog title="Rules and keys" hue={shown?.hue} wide>
      <ChoiceField
        label="Topic"
        options={[
          { value: 'hall', label: 'Everywhere' },
          ...modeOptions,
          { value: 'workshop', label: 'Workshop' },
        ]}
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
          <KeyScope topic={shown && topicOf(shown)}>
            <dl className={styles.keys}>
              {keys.map(([names, does], row) => (
                <KeyRow key={row} names={names} does={does} />
              ))}
            </dl>
          </KeyScope>
        </div>
      </div>
      <ButtonRow>
        {seed !== undefined && (
          <Button onPress={() => send({ type: 'task', task: { type: 'copySeed', seed } })}>
            Copy this game’s seed: {seed}
          </Button>
        )}
        <Button onPress={() => send({ type: 'showDialog', dialog: { kind: 'keys' } })}>
          Change keys
        </Button>
        <Button onPress={() => send({ type: 'about' })}>About Emberhall</Button>
      </ButtonRow>
    </Dialog>
  );
}
