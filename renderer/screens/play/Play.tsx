import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import UndoArrow from '~icons/game-icons/anticlockwise-rotation';
import RedoArrow from '~icons/game-icons/clockwise-rotation';
import Cog from '~icons/game-icons/cog';
import Help from '~icons/game-icons/help';
import Owl from '~icons/game-icons/owl';
import Sparkles from '~icons/game-icons/sparkles';
import type { Session } from '../../../core/app/session/session.machine';
import { currentAnswer } from '../../../core/app/session/session.queries';
import { canRedo, canUndo } from '../../../core/game/history';
import { isFinished, outcomeOf } from '../../../core/game/situation';
import { findDoor } from '../../modes/registry';
import { CommandButton, Frame } from '../Frame';
import { CoachPanel } from './CoachPanel';
import { Ending, Sparks } from './Ending';
import { GameScreen } from './GameScreen';
import { Subtitle } from './Subtitle';
import { UndoAnnouncer } from './UndoAnnouncer';

export function Play({ session }: { readonly session: Session }): ReactNode {
  const game = useSelector(session, ({ context }) => context.game);
  const isAttended = useSelector(session, (snapshot) => snapshot.matches({ coach: 'attending' }));
  const isCoached = isAttended && !isFinished(game);
  const hint = useSelector(session, ({ context }) =>
    context.driver ? undefined : currentAnswer(context)?.advice?.choices[0]?.move,
  );
  const outcome = outcomeOf(game);
  return (
    <Frame
      title={game.mode.title}
      subtitle={<Subtitle game={game} />}
      hue={findDoor(game.mode.id)?.hue}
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
      <GameScreen
        game={game}
        session={session}
        coach={isCoached && <CoachPanel />}
        marks={{ better: hint }}
        overlay={outcome?.kind === 'won' && <Sparks />}
        ending={outcome && <Ending game={game} outcome={outcome} />}
      />
      <UndoAnnouncer session={session} />
    </Frame>
  );
}
