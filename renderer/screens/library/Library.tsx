import styles from './Library.module.css';
import type { ReactNode } from 'react';
import Folder from '~icons/game-icons/open-folder';
import Bin from '~icons/game-icons/trash-can';
import type { AppEvent } from '../../../core/app/app.types';
import type { Summary } from '../../../core/game/saves/save';
import { counted } from '../../../core/game/words';
import { useApp, useSend } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { Button, ButtonRow } from '../../ui/Button';
import { CommandButton, Frame } from '../Frame';
import { GameList } from './GameList';
import type { RowButtons } from './GameRow';

function removing(games: readonly Summary[]): AppEvent {
  return { type: 'showDialog', dialog: { kind: 'remove', games } };
}

function buttonsOfDeleted(game: Summary): RowButtons {
  return {
    actions: {
      Restore: { type: 'task', task: { type: 'undelete', id: game.id } },
      'Remove for good': removing([game]),
    },
  };
}

function buttonsOf(summary: Summary): RowButtons {
  const { id, mode, seed, cursor, overview } = summary;
  const source = { from: 'library', id } as const;
  return {
    actions: {
      [overview.finished ? 'Open' : 'Continue']: { type: 'play', source },
      Study: { type: 'study', source },
    },
    tasks: {
      Name: { type: 'showDialog', dialog: { kind: 'rename', summary } },
      ...(cursor > 0 && { 'Keep a copy': { type: 'task', task: { type: 'copy', summary } } }),
      Export: { type: 'task', task: { type: 'exportSaved', id } },
      ...(!findDoor(mode)?.seedless && {
        [`Copy seed ${seed}`]: { type: 'task', task: { type: 'copySeed', seed } },
      }),
      Delete: { type: 'task', task: { type: 'delete', summary } },
    },
  };
}

export function Library({ showsDeleted }: { readonly showsDeleted: boolean }): ReactNode {
  const send = useSend();
  const kept = useApp(({ context }) => context.games);
  const deleted = useApp(({ context }) => context.deleted);
  const tab = (type: 'library' | 'deleted', label: string): ReactNode => (
    <Button
      once
      aria-pressed={showsDeleted === (type === 'deleted')}
      onPress={() => send({ type })}
    >
      {label}
    </Button>
  );
  return (
    <Frame
      title="Library"
      subtitle={
        showsDeleted ? counted(deleted.length, 'deleted game') : counted(kept.length, 'game')
      }
      end={<CommandButton command="openFiles" label="Import" icon={Folder} />}
    >
      <div className={styles.page}>
        <ButtonRow>
          {tab('library', 'Kept')}
          {tab('deleted', 'Deleted')}
          {showsDeleted && deleted.length > 0 && (
            <Button look="quiet" icon={Bin} onPress={() => send(removing(deleted))}>
              Remove all
            </Button>
          )}
        </ButtonRow>
        {showsDeleted ? (
          <GameList
            key="deleted"
            games={deleted}
            buttonsOf={buttonsOfDeleted}
            emptyTitle="Nothing is deleted"
          >
            A game that you delete waits here, until you restore it or remove it for good. Deleted
            drafts wait in the workshop.
          </GameList>
        ) : (
          <GameList games={kept} buttonsOf={buttonsOf} emptyTitle="The shelves are bare">
            Every game is kept here from its first move, finished or not. Drop a saved game or a
            backup on the window to bring it in.
          </GameList>
        )}
      </div>
    </Frame>
  );
}
