import type { ReactNode } from 'react';
import Folder from '~icons/game-icons/open-folder';
import { useSend } from '../app-context';
import { doors } from '../modes/registry';
import { Button } from '../ui/Button';
import { shortcutOf } from '../ui/key-names';
import { Dialog } from './Dialog';
import styles from './dialogs.module.css';

export function ChooseMode(): ReactNode {
  const send = useSend();
  return (
    <Dialog title="New game">
      <div className={styles.modes}>
        {doors.map(({ id, title, hue, emblem, tagline }) => (
          <Button
            key={id}
            style={{ '--hue': hue }}
            icon={emblem}
            onPress={() => send({ type: 'room', modeId: id })}
          >
            <b>{title}</b> <span>{tagline}</span>
          </Button>
        ))}
      </div>
      <Button
        icon={Folder}
        keys={[shortcutOf('openFiles')]}
        onPress={() => send({ type: 'openFiles' })}
      >
        Open your own dungeon, world or raid
      </Button>
    </Dialog>
  );
}
