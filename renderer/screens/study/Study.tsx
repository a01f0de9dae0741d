import { useSelector } from '@xstate/react';
import { useState, type ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import Help from '~icons/game-icons/help';
import type { Session } from '../../../core/app/session/session.machine';
import type { Game } from '../../../core/game/game';
import { useApp } from '../../app-context';
import { STUDY_KEYS } from '../../input/key-topics';
import { KeyScope } from '../../input/KeyScope';
import { findDoor } from '../../modes/registry';
import { CommandButton, Frame } from '../Frame';
import { GameScreen } from '../play/GameScreen';
import { Subtitle } from '../play/Subtitle';
import { Analysis } from './Analysis';
import { DrillScreen } from './DrillScreen';
import { Lines, type Branch } from './Lines';
import { MarkLabels } from './MarkLabels';

function Browsing({ session }: { readonly session: Session }): ReactNode {
  const game = useSelector(session, ({ context }) => context.game);
  const news = useApp(({ context }) => context.review);
  const review = news?.type === 'reviewed' ? news.review : undefined;
  const mistake = review?.mistakes.find(({ at }) => at === game.cursor);
  const [branch, setBranch] = useState<Branch & { of: Game }>();
  const shown = branch?.of === game ? branch : undefined;
  const marked = shown ? undefined : mistake;
  return (
    <GameScreen
      session={session}
      game={shown?.game ?? game}
      marks={marked && { played: marked.played.move, better: marked.best.move }}
      overlay={marked && <MarkLabels played={marked.played.label} better={marked.best.label} />}
      controls={
        <KeyScope topic={STUDY_KEYS}>
          <Analysis review={review} mistake={mistake} game={game}>
            {mistake && (
              <Lines
                game={game}
                worse={mistake.played.move}
                better={mistake.best.move}
                shown={shown}
                onShow={(next) => setBranch(next && { ...next, of: game })}
              />
            )}
          </Analysis>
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
