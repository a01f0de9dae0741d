import type { ReactNode } from 'react';
import type { Lock } from '../../../../core/modes/2048/lock/content';
import { aimOf } from '../../../../core/modes/2048/lock/narrate';
import type { Happening, Options, Position } from '../../../../core/modes/2048/lock/position';
import type { ScreenProps } from '../../../game/mode-screens';
import { TilesScreen } from '../TilesScreen';

const FEW_SLIDES = 5;

export function LockScreen(props: ScreenProps<Options, Lock, Position, Happening>): ReactNode {
  const { slidesLeft } = props.game.position;
  const lock = props.game.setup.content;
  return (
    <TilesScreen
      {...props}
      figures={{ 'Slides left': slidesLeft, Make: lock.goal }}
      goal={lock.goal}
      aim={aimOf(lock)}
      isUrgent={slidesLeft <= FEW_SLIDES}
    />
  );
}
