import type { ReactNode } from 'react';
import UndoArrow from '~icons/game-icons/anticlockwise-rotation';
import RedoArrow from '~icons/game-icons/clockwise-rotation';
import Cog from '~icons/game-icons/cog';
import Help from '~icons/game-icons/help';
import Owl from '~icons/game-icons/owl';
import Sparkles from '~icons/game-icons/sparkles';
import type { Game } from '../../../core/game/game';
import { canRedo, canUndo } from '../../../core/game/history';
import type { Move } from '../../../core/game/mode';
import { isFinished } from '../../../core/game/outcome';
import { outcomeOf } from '../../../core/game/outcome';
import { app } from '../actor';
import { coachedGameId } from '../coach/asking';
import { CoachPanel } from '../coach/CoachPanel';
import { CommandButton, Frame } from '../Frame';
import { useSignal } from '../signal';
import { viewOf } from '../views';
import { Ending } from './Ending';
import { GameTable } from './GameTable';
import { HistoryAnnouncer } from './HistoryAnnouncer';
import { useSounds } from './sounds';
import { Subtitle } from './Subtitle';

function play(move: Move): void {
  app.send({ type: 'move', move, at: Date.now() });
}

export function Play({ game }: { readonly game: Game }): ReactNode {
  const view = viewOf(game);
  const outcome = outcomeOf(game);
  const isCoached = useSignal(coachedGameId) === game.id && !isFinished(game);
  useSounds(game, view);
  return (
    <Frame
      title={game.mode.title}
      subtitle={<Subtitle game={game} />}
      hue={view.hue}
      start={
        <>
          <CommandButton command="undo" icon={UndoArrow} unavailable={!canUndo(game)} />
          <CommandButton command="redo" icon={RedoArrow} unavailable={!canRedo(game)} />
          <CommandButton command="coach" icon={Owl} pressed={isCoached} />
        </>
      }
      end={
        <>
          <CommandButton command="newGame" label="New game" icon={Sparkles} />
          <CommandButton command="help" label="Help" icon={Help} />
          <CommandButton command="settings" label="Settings" icon={Cog} />
        </>
      }
    >
      <GameTable
        game={game}
        play={play}
        coach={isCoached && <CoachPanel game={game} />}
        ending={outcome && <Ending game={game} outcome={outcome} />}
      />
      <HistoryAnnouncer game={game} />
    </Frame>
  );
}
