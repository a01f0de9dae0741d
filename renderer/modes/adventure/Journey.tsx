import type { ReactNode } from 'react';
import { offersOf } from '../../../core/game/situation';
import type { Text } from '../../../core/messages/text';
import { SCREEN } from '../../../core/modes/adventure/words/messages';
import { useGame } from '../../game/game-context';
import { GameLayout } from '../../game/GameLayout';
import { Choices } from './Choices';
import styles from './Journey.module.css';
import { RoomScene, type Moment } from './RoomScene';

interface JourneyProps extends Moment {
  readonly moveNumber: number;
  readonly map: ReactNode;
  readonly sheet: ReactNode;
  /** A fight or a choice takes the centre, and the map gives way to it. */
  readonly centre: ReactNode;
  readonly typingExample?: Text | undefined;
  readonly isTerse?: boolean;
}

/** How the map, the room, the hero and the moves are laid out under any rules. */
export function Journey({
  map,
  sheet,
  centre,
  typingExample,
  isTerse = false,
  ...moment
}: JourneyProps): ReactNode {
  const { game } = useGame();
  const { phase, room } = moment.position;
  return (
    <GameLayout
      typingExample={typingExample ?? (phase === 'fighting' ? SCREEN.inFight : SCREEN.afoot)}
      stage={centre || map}
      below={
        <div className={styles.strip}>
          {centre ? <div className={styles.inset}>{map}</div> : <RoomScene {...moment} />}
          {sheet}
        </div>
      }
      actions={<Choices offers={offersOf(game)} room={room} isTerse={isTerse} />}
    />
  );
}
