import type { ReactNode } from 'react';
import { bestOf } from '../../../core/game/scores';
import { TableContext, type Table } from '../../table/table';
import { gameInPlay, useApp } from '../actor';
import { commands } from '../commands';
import { openDialog } from '../dialogs/open-dialog';
import { playAgain } from '../games';
import { useSignal } from '../signal';
import { viewOf } from '../views';

type GameTableProps = Pick<Table, 'game' | 'play' | 'timeline' | 'ending' | 'coach'>;

function restart(): void {
  const game = gameInPlay();
  if (game) playAgain(game);
}

/** A mode's screen, with all that its parts may ask of the shell. */
export function GameTable(props: GameTableProps): ReactNode {
  const { game, play } = props;
  const view = viewOf(game);
  const settings = useApp(({ context }) => context.settings);
  const scores = useApp(({ context }) => context.scores);
  const isPaused = useSignal(openDialog) !== undefined;
  const best = bestOf(scores, { mode: game.mode.id, variant: game.mode.variant(game.setup) });
  const table = {
    ...props,
    settings,
    best,
    isPaused,
    leave: commands.hall,
    newGame: commands.newGame,
    playAgain: restart,
  };
  return (
    <TableContext value={table}>
      <view.Screen game={game} play={play} />
    </TableContext>
  );
}
