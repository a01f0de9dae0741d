import type { ReactNode } from 'react';
import Folder from '~icons/game-icons/open-folder';
import { fingerprint } from '../../../core/content/fingerprint';
import type { SourceFile } from '../../../core/content/source';
import type { Mode } from '../../../core/game/mode';
import { views } from '../../modes/registry';
import { StarterContext, type Choices } from '../../table/StartForm';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { shortcutOf } from '../../ui/key-names';
import { useApp } from '../actor';
import { commands } from '../commands';
import { enterDaily, startGame } from '../games';
import { viewOf } from '../views';
import styles from './dialogs.module.css';
import { closeDialog, openDialog } from './open-dialog';

export function ChooseMode(): ReactNode {
  return (
    <Dialog title="New game" onClose={closeDialog}>
      <div className={styles.modes}>
        {views.map((view) => (
          <Button
            key={view.mode.id}
            style={{ '--hue': view.hue }}
            icon={view.emblem}
            onPress={() => openDialog.set({ kind: 'newGame', mode: view.mode })}
          >
            <b>{view.mode.title}</b> <span>{view.tagline}</span>
          </Button>
        ))}
      </div>
      <Button icon={Folder} keys={[shortcutOf('openFiles')]} onPress={commands.openFiles}>
        Open your own dungeon, world or raid
      </Button>
    </Dialog>
  );
}

interface NewGameProps {
  readonly mode: Mode;
  readonly files?: readonly SourceFile[];
}

export function NewGame({ mode, files }: NewGameProps): ReactNode {
  const view = viewOf({ mode });
  const current = useApp(({ context: { game } }) => (game?.mode === mode ? game.setup : undefined));
  const start = (choices: Choices): void => {
    closeDialog();
    startGame(mode, choices);
  };
  const startDaily = (): void => {
    closeDialog();
    void enterDaily(mode);
  };
  return (
    <Dialog
      title={`${files ? 'Open' : 'New game'}: ${mode.title}`}
      hue={view.hue}
      wide={view.wideForm}
      onClose={closeDialog}
    >
      <StarterContext value={{ mode, start, startDaily: files ? undefined : startDaily }}>
        {/* Files dropped on an open form start it afresh. */}
        <view.NewGame key={fingerprint(files ?? [])} current={current} files={files} />
      </StarterContext>
    </Dialog>
  );
}
