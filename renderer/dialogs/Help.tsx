import { useState, type ReactNode } from 'react';
import AnticlockwiseRotation from '~icons/game-icons/anticlockwise-rotation';
import Bookshelf from '~icons/game-icons/bookshelf';
import ConsoleController from '~icons/game-icons/console-controller';
import OpenFolder from '~icons/game-icons/open-folder';
import Pointing from '~icons/game-icons/pointing';
import type { Game } from '../../core/game/game';
import { usesSeed } from '../../core/game/mode';
import { capitalised } from '../../core/game/words';
import type { Command } from '../../core/shortcuts';
import { useApp, useSend } from '../app-context';
import { COMMON_TERMS } from '../game/glossary';
import type { ModeHelp } from '../game/mode-screens';
import { KeyScope, topicOf } from '../input/KeyScope';
import { findDoor, modeOptions, presentationOf } from '../modes/registry';
import { Gallery, GalleryCard } from '../table/Gallery';
import { GlossaryContext } from '../table/Glossed';
import { thingLook } from '../table/look';
import { Button, ButtonRow } from '../ui/Button';
import { ChoiceField } from '../ui/fields';
import { printedKey, shortcutOf, useShownKeys } from '../ui/key-names';
import { WORKSHOP_HELP } from '../workshop/help';
import { Dialog } from './Dialog';
import styles from './dialogs.module.css';

const keysOf = (command: Command): string[] => [shortcutOf(command) ?? []].flat();

const EVERYWHERE: ModeHelp = {
  lessons: [
    [
      Bookshelf,
      'Nothing is lost',
      'Every move is saved as you make it, and the app opens where you left off. A new game keeps the old one in the library.',
    ],
    [
      AnticlockwiseRotation,
      'Undo freely',
      'Undo goes back as far as you like, and never changes a roll. A hint makes a game assisted, and where there is luck so does an undo or a typed seed.',
    ],
    [
      Pointing,
      'Point to see',
      'Point at a card to see what it would do, and at a word with a dotted line to see what it means.',
    ],
    [
      OpenFolder,
      'Bring your own',
      'Drop a saved game, or a dungeon, world or raid of your own, on the window to open it.',
    ],
    [
      ConsoleController,
      'A gamepad',
      'Open Settings and press one of its buttons. You need do that only once.',
    ],
  ],
  glossary: COMMON_TERMS,
  keys: [
    [['Escape'], 'Leave a field, a dialog or a game'],
    [['/'], 'Type a command'],
    [['PageUp', 'PageDown'], 'Read the story back, line by line'],
    [keysOf('undo'), 'Undo'],
    [keysOf('redo'), 'Redo'],
    [keysOf('coach'), 'A hint; after a game, study it'],
    [keysOf('newGame'), 'New game'],
    [keysOf('openFiles'), 'Open files'],
    [keysOf('today'), 'Today’s games'],
    [keysOf('chronicle'), 'Chronicle'],
    [keysOf('library'), 'Library'],
    [keysOf('scores'), 'Chronicle, at your scores'],
    [keysOf('practice'), 'Puzzles'],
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

function modeInHand(game: Game): string {
  return presentationOf(game).partInHand?.(game) ?? game.mode.id;
}

export function Help(): ReactNode {
  const send = useSend();
  const game = useApp(({ context }) => context.game);
  const isInWorkshop = useApp((snapshot) => snapshot.matches({ screen: 'workshop' }));
  const room = useApp((snapshot) =>
    snapshot.matches({ screen: { page: 'room' } }) ? snapshot.context.room?.modeId : undefined,
  );
  const [topic, setTopic] = useState(
    (game && modeInHand(game)) ?? room ?? (isInWorkshop ? 'workshop' : 'hall'),
  );
  const seed = game && usesSeed(game.mode, game.setup.options) ? game.setup.seed : undefined;
  const shown = findDoor(topic);
  const { lessons, glossary, keys } =
    shown?.help ?? (topic === 'workshop' ? WORKSHOP_HELP : EVERYWHERE);
  return (
    <Dialog title="How to play" hue={shown?.hue} wide>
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
      <GlossaryContext value={glossary}>
        <Gallery isWordy>
          {lessons.map(([icon, name, about]) => (
            <GalleryCard key={name} look={thingLook(icon, name)} name={name} about={about} />
          ))}
        </Gallery>
      </GlossaryContext>
      <div className={styles.help}>
        {glossary.length > 0 && (
          <div className={styles.prose}>
            <h3>Words</h3>
            <dl className={styles.keys}>
              {glossary.map(({ name, meaning }) => (
                <div key={name}>
                  <dt>
                    <b>{capitalised(name)}</b>
                  </dt>
                  <dd>{capitalised(meaning)}</dd>
                </div>
              ))}
            </dl>
          </div>
        )}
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
          Change keys and buttons
        </Button>
        <Button onPress={() => send({ type: 'about' })}>About Emberhall</Button>
      </ButtonRow>
    </Dialog>
  );
}
