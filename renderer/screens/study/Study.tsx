import { useSelector } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import Help from '~icons/game-icons/help';
import type { Session } from '../../../core/app/session/session.machine';
import type { Game } from '../../../core/game/game';
import { useApp, useSend } from '../../app-context';
import { STUDY_KEYS } from '../../input/key-topics';
import { KeyScope } from '../../input/KeyScope';
import { findDoor } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { CommandButton, Frame } from '../Frame';
import { GameScreen } from '../play/GameScreen';
import { Subtitle } from '../play/Subtitle';
import { Analysis } from './Analysis';
import { DrillScreen } from './DrillScreen';
import { Lines, type Branch } from './Lines';

function Browsing({ session }: { readonly session: Session }): ReactNode {
  const game = useSelector(session, ({ context }) => context.game);
  const news = useApp(({ context }) => context.review);
  const review = news?.type === 'reviewed' ? news.review : undefined;
  const mistake = review?.mistakes.find(({ at }) => at === game.cursor);
  const [branch, setBranch] = useState<Branch & { of: Game }>();
  const shown = branch?.of === game ? branch : undefined;
  const marked = shown ? undefined : mistake;
  // A puzzle is studied to see where it went wrong.
  const slip = game.rules.puzzleOf?.(game.setup) && review?.mistakes[0]?.at;
  useEffect(() => {
    if (slip !== undefined) session.send({ type: 'seek', cursor: slip });
  }, [session, slip]);
  return (
    <GameScreen
      session={session}
      game={shown?.game ?? game}
      marks={marked && { played: marked.played.move, better: marked.best.move }}
      controls={
        <KeyScope topic={STUDY_KEYS}>
          <Analysis review={review} mistake={mistake} game={game}>
            {mistake && (
              <Lines
                game={game}
                worse={mistake.played}
                better={mistake.best}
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
  const send = useSend();
  return (
    <Frame
      title={`${game.mode.title} study`}
      subtitle={<Subtitle game={game} />}
      hue={findDoor(game.mode.id)?.hue}
      start={
        game.rules.puzzleOf?.(game.setup) ? (
          <Button
            look="quiet"
            onPress={() => send({ type: 'play', source: { from: 'library', id: game.id } })}
          >
            Back to the puzzle
          </Button>
        ) : (
          <CommandButton command="library" icon={Bookshelf} />
        )
      }
      end={<CommandButton command="help" label="Help" icon={Help} />}
    >
      {drill ? <DrillScreen drill={drill} /> : <Browsing session={session} />}
    </Frame>
  );
}
