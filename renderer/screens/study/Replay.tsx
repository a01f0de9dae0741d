import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import Help from '~icons/game-icons/help';
import Owl from '~icons/game-icons/owl';
import type { Session } from '../../../core/app/session.machine';
import { findDoor } from '../../modes/registry';
import { CommandButton, Frame } from '../Frame';
import { GameScreen } from '../play/GameScreen';
import { Subtitle } from '../play/Subtitle';
import { Timeline } from './Timeline';

export function Replay({ session }: { readonly session: Session }): ReactNode {
  const game = useSelector(session, ({ context }) => context.game);
  return (
    <Frame
      title={`${game.mode.title} replay`}
      subtitle={<Subtitle game={game} />}
      hue={findDoor(game.mode.id)?.hue}
      start={<CommandButton command="library" icon={Bookshelf} />}
      end={
        <>
          <CommandButton command="coach" label="Review" icon={Owl} />
          <CommandButton command="help" label="Help" icon={Help} />
        </>
      }
    >
      <GameScreen session={session} game={game} timeline={<Timeline />} />
    </Frame>
  );
}
