import type { ReactNode } from 'react';
import type { Game } from '../../core/game/game';
import { ModeScope } from '../game/ModeScope';
import { findDoor, presentationOf } from '../modes/registry';
import { Dialog } from './Dialog';

export function Report({ game }: { readonly game: Game }): ReactNode {
  const { report } = presentationOf(game);
  return (
    report && (
      <Dialog title={report.title} hue={findDoor(game.mode.id)?.hue} wide>
        <ModeScope door={findDoor(game.mode.id)}>
          <report.Body game={game} />
        </ModeScope>
      </Dialog>
    )
  );
}
