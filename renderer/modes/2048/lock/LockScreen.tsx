import type { ReactNode } from 'react';
import { highestTile } from '../../../../core/modes/2048/board';
import type { Lock } from '../../../../core/modes/2048/lock/content';
import { pinsLifted } from '../../../../core/modes/2048/lock/pins';
import type { Happening, Options, Position } from '../../../../core/modes/2048/lock/position';
import type { ScreenProps } from '../../../game/mode-screens';
import { Ladder } from '../Ladder';
import { TilesScreen } from '../TilesScreen';
import { Padlock } from './Padlock';

const FEW_SLIDES = 5;

export function LockScreen(props: ScreenProps<Options, Lock, Position, Happening>): ReactNode {
  const { board, slidesLeft } = props.game.position;
  const lock = props.game.setup.content;
  return (
    <TilesScreen
      {...props}
      figures={{ 'Slides left': slidesLeft, Make: lock.goal }}
      progress={<Ladder top={highestTile(board)} goal={lock.goal} />}
      mount={(tiles) => (
        <Padlock lock={lock} lifted={pinsLifted(board, lock)}>
          {tiles}
        </Padlock>
      )}
      tips={[
        {
          id: '2048:lock',
          text: `Make a ${lock.goal} before the slides run out. A pin lifts whenever you come nearer to it.`,
        },
      ]}
      isUrgent={slidesLeft <= FEW_SLIDES}
    />
  );
}
