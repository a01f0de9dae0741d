import type { ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import Bin from '~icons/game-icons/trash-can';
import type { AppEvent } from '../../../core/app/app.types';
import type { Summary } from '../../../core/game/saves/save';
import { counted } from '../../../core/game/words';
import { useApp, useSend } from '../../app-context';
import { Button } from '../../ui/Button';
import { CommandButton, Frame } from '../Frame';
import { GameList } from './GameList';
import type { RowButtons } from './GameRow';

function removing(games: readonly Summary[]): AppEvent {
  return { type: 'showDialog', dialog: { kind: 'remove', games } };
}

function buttonsOf(game: Summary): RowButtons {
  return {
    actions: {
      Restore: { type: 'task', task: { type: 'undelete', id: game.id } },
      'Remove for good': removing([game]),
    },
  };
}

export function Deleted(): ReactNode {
  const games = useApp(({ context }) => context.deleted);
  const send = useSend();
  return (
    <Frame
      title="Deleted games"
      subtitle={counted(games.length, 'game')}
      start={<CommandButton command="library" icon={Bookshelf} once />}
      end={
        <Button
          look="quiet"
          icon={Bin}
          unavailable={games.length === 0}
          onPress={() => send(removing(games))}
        >
          Remove all
        </Button>
      }
    >
      <GameList games={games} buttonsOf={buttonsOf} emptyTitle="Nothing is deleted">
        A game that you delete waits here, until you restore it or remove it for good.
      </GameList>
    </Frame>
  );
}
