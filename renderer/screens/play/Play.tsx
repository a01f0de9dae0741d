import { useSelector } from '@xstate/react';
import { compact } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import UndoArrow from '~icons/game-icons/anticlockwise-rotation';
import Owl from '~icons/game-icons/owl';
import Sparkles from '~icons/game-icons/sparkles';
import type { Session } from '../../../core/app/session/session.machine';
import { currentAnswer } from '../../../core/app/session/session.queries';
import { canRedo, canUndo } from '../../../core/game/history';
import { isFinished, outcomeOf } from '../../../core/game/situation';
import { findDoor } from '../../modes/registry';
import { CommandButton, CommandMenu, Frame } from '../Frame';
import { CoachPanel, nudgesOf } from './CoachPanel';
import { Ending, Sparks } from './Ending';
import { GameScreen } from './GameScreen';
import { Subtitle } from './Subtitle';
import { UndoAnnouncer } from './UndoAnnouncer';

export function Play({ session }: { readonly session: Session }): ReactNode {
  const game = useSelector(session, ({ context }) => context.game);
  const isAttended = useSelector(session, (snapshot) => snapshot.matches({ coach: 'attending' }));
  const isCoached = isAttended && !isFinished(game);
  const advice = useSelector(session, ({ context }) =>
    context.driver ? undefined : currentAnswer(context)?.advice,
  );
  const [steps, setSteps] = useState({ position: game.position, asked: 0 });
  const asked = steps.position === game.position ? steps.asked : 0;
  const hint = asked < nudgesOf(advice).length ? undefined : advice?.choices[0]?.move;
  const outcome = outcomeOf(game);
  const isFirstTry = game.result.attempt?.state === 'open';
  return (
    <Frame
      title={game.mode.title}
      subtitle={<Subtitle game={game} />}
      hue={findDoor(game.mode.id)?.hue}
      start={
        <CommandButton
          command="undo"
          label={isFirstTry ? 'Give up the try, and undo' : undefined}
          icon={UndoArrow}
          unavailable={!canUndo(game)}
        />
      }
      end={
        <>
          <CommandButton command="coach" icon={Owl} pressed={isCoached} />
          <CommandButton command="newGame" label="New game" icon={Sparkles} />
          <CommandMenu
            commands={compact([
              canRedo(game) && 'redo',
              'help',
              'settings',
              'exportGame',
              'library',
              'chronicle',
            ])}
          />
        </>
      }
    >
      <GameScreen
        game={game}
        session={session}
        coach={
          isCoached && (
            <CoachPanel
              asked={asked}
              onAsk={() => setSteps({ position: game.position, asked: asked + 1 })}
            />
          )
        }
        marks={{ better: hint }}
        overlay={outcome?.kind === 'won' && <Sparks />}
        ending={outcome && <Ending game={game} outcome={outcome} />}
      />
      <UndoAnnouncer session={session} />
    </Frame>
  );
}
