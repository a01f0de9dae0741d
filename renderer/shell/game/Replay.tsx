import type { ReactNode } from 'react';
import Bookshelf from '~icons/game-icons/bookshelf';
import Help from '~icons/game-icons/help';
import Owl from '~icons/game-icons/owl';
import type { Game } from '../../../core/game/game';
import { CommandButton, Frame } from '../Frame';
import { viewOf } from '../views';
import { GameTable } from './GameTable';
import { useScrubbing } from './scrubbing';
import { Subtitle } from './Subtitle';
import { Timeline } from './Timeline';

function ignoreMove(): void {
  // A replay is only watched.
}

export function Replay({ game }: { readonly game: Game }): ReactNode {
  const [shown, goTo] = useScrubbing(game);
  return (
    <Frame
      title={`${game.mode.title} replay`}
      subtitle={<Subtitle game={game} />}
      hue={viewOf(game).hue}
      start={<CommandButton command="library" icon={Bookshelf} />}
      end={
        <>
          <CommandButton command="coach" label="Review" icon={Owl} />
          <CommandButton command="help" label="Help" icon={Help} />
        </>
      }
    >
      <GameTable
        game={shown}
        play={ignoreMove}
        timeline={<Timeline shown={shown} length={game.cursor} goTo={goTo} />}
      />
    </Frame>
  );
}
