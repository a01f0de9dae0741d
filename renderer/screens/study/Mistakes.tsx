import { useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import Cards from '~icons/game-icons/card-pick';
import Help from '~icons/game-icons/help';
import type { Drill } from '../../../core/app/session/drill.machine';
import { useApp } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { CommandButton, Frame } from '../Frame';
import { Empty, ListPage } from '../ListPage';
import { DrillScreen } from './DrillScreen';

function Round({ drill }: { readonly drill: Drill }): ReactNode {
  const mode = useSelector(drill, ({ context }) => context.left[0]?.game.mode);
  const isEmpty = useSelector(drill, ({ context }) => context.total === 0);
  return (
    <Frame
      title="Your mistakes"
      subtitle={mode?.title}
      hue={mode && findDoor(mode.id)?.hue}
      end={<CommandButton command="help" label="Help" icon={Help} />}
    >
      {isEmpty ? (
        <ListPage>
          <Empty icon={Cards} title="Nothing to practise">
            Study a game, and its clear mistakes are kept here. Each comes back until you find the
            better move at the first try.
          </Empty>
        </ListPage>
      ) : (
        <DrillScreen drill={drill} />
      )}
    </Frame>
  );
}

/** The deck of clear mistakes, from every game that has been studied. */
export function Mistakes(): ReactNode {
  const drill = useApp(({ children }) => children.drill);
  return drill ? <Round drill={drill} /> : <Frame title="Your mistakes">{null}</Frame>;
}
