import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import Help from '~icons/game-icons/help';
import type { Session } from '../../../core/app/session/session.machine';
import { useApp } from '../../app-context';
import { STUDY_KEYS } from '../../input/key-topics';
import { KeyScope } from '../../input/KeyScope';
import { findDoor } from '../../modes/registry';
import { CommandButton, Frame } from '../Frame';
import { GameScreen } from '../play/GameScreen';
import { Subtitle } from '../play/Subtitle';
import { Analysis } from './Analysis';
import { DrillScreen } from './DrillScreen';
import { MarkLabels } from './MarkLabels';

function Browsing({ session }: { readonly session: Session }): ReactNode {
  const game = useSelector(session, ({ context }) => context.game);
  const news = useApp(({ context }) => context.review);
  const review = news?.type === 'reviewed' ? news.review : undefined;
  const mistake = review?.mistakes.find(({ at }) => at === game.cursor);
  return (
    <GameScreen
      session={session}
      game={game}
      marks={mistake && { played: mistake.played.move, better: mistake.best.move }}
      overlay={mistake && <MarkLabels played={mistake.played.label} better={mistake.best.label} />}
      controls={
        <KeyScope topic={STUDY_KEYS}>
          <Analysis review={review} mistake={mistake} />
        </KeyScope>
      }
    />
  );
}

export function Study({ session }: { readonly session: Session }): ReactNode {
  const game = useSelector(session, ({ context }) => context.recording?.game ?? context.game);
  const drill = useApp(({ children }) => children.drill);
  return (
    <Frame
      title={`${game.mode.title} study`}
      subtitle={<Subtitle game={game} />}
      hue={findDoor(game.mode.id)?.hue}
      start={<CommandButton command="library" icon={Bookshelf} />}
      end={<CommandButton command="help" label="Help" icon={Help} />}
    >
      {drill ? <DrillScreen drill={drill} /> : <Browsing session={session} />}
    </Frame>
  );
}
