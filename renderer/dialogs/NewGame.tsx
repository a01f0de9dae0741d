import type { ReactNode } from 'react';
import Folder from '~icons/game-icons/open-folder';
import type { Choices } from '../../core/app/app.types';
import { fingerprint } from '../../core/content/fingerprint';
import type { SourceFile } from '../../core/content/source';
import { useApp, useSend } from '../app-context';
import { doors, findDoor, screensOf } from '../modes/registry';
import { StarterContext } from '../game/StartForm';
import { Button } from '../ui/Button';
import { Dialog } from './Dialog';
import { shortcutOf } from '../ui/key-names';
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
            onPress={() => send({ type: 'showDialog', dialog: { kind: 'newGame', modeId: id } })}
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

interface NewGameProps {
  readonly modeId: string;
  readonly files?: readonly SourceFile[];
}

export function NewGame({ modeId, files }: NewGameProps): ReactNode {
  const send = useSend();
  const screens = screensOf(modeId);
  const { mode } = screens;
  const current = useApp(({ context: { game } }) => (game?.mode === mode ? game.setup : undefined));
  const start = (choices: Choices): void =>
    send({ type: 'play', source: { from: 'form', modeId, choices } });
  const startDaily = (): void => send({ type: 'play', source: { from: 'daily', modeId } });
  return (
    <Dialog
      title={`${files ? 'Open' : 'New game'}: ${mode.title}`}
      hue={findDoor(modeId)?.hue}
      wide={screens.wideForm}
    >
      <StarterContext value={{ mode, start, startDaily: files ? undefined : startDaily }}>
        {/* Files dropped on an open form start it afresh. */}
        <screens.NewGame key={fingerprint(files ?? [])} current={current} files={files} />
      </StarterContext>
    </Dialog>
  );
}
