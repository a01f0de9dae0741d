import type { ReactNode } from 'react';
import Folder from '~icons/game-icons/open-folder';
import Sparkles from '~icons/game-icons/sparkles';
import Bin from '~icons/game-icons/trash-can';
import type { Summary } from '../../../core/game/saves/save';
import { counted } from '../../../core/game/words';
import { useApp } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { CommandButton, Frame } from '../Frame';
import { GameList } from './GameList';
import type { RowButtons } from './GameRow';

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

export function Library(): ReactNode {
  const games = useApp(({ context }) => context.games);
  return (
    <Frame
      title="Library"
      subtitle={counted(games.length, 'game')}
      start={<CommandButton command="deleted" label="Deleted" icon={Bin} once />}
      end={
        <>
          <CommandButton command="openFiles" label="Import" icon={Folder} />
          <CommandButton command="newGame" label="New game" icon={Sparkles} />
        </>
      }
    >
      <GameList games={games} buttonsOf={buttonsOf} emptyTitle="The shelves are bare">
        Every game is kept here from its first move, finished or not. Drop a saved game or a backup
        on the window to bring it in.
      </GameList>
    </Frame>
  );
}
