import type { ReactNode } from 'react';
import type { Game } from '../../core/game/game';
import { findDoor, presentationOf } from '../modes/registry';
import { Dialog } from './Dialog';

export function Report({ game }: { readonly game: Game }): ReactNode {
  const { report } = presentationOf(game);
  return (
    report && (
      <Dialog title={report.title} hue={findDoor(game.mode.id)?.hue} wide>
        <report.Body game={game} />
      </Dialog>
    )
  );
}
