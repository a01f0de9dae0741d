import type { ReactNode } from 'react';
import { itemOf } from '../../../core/modes/dungeon/content/atlas';
import { moveToTake } from '../../../core/modes/dungeon/classic/moves';
import { describePower } from '../../../core/modes/dungeon/classic/words/power-words';
import { useGame } from '../../game/game-context';
import { Worded } from '../../game/Worded';
import type { GameProps } from './dungeon-game';
import { MarkOn } from './MarkOn';
import { pictureOfItem } from './pictures';
import styles from './Picks.module.css';

/** The items laid out, for the mouse. The actions offer the same to the keyboard and a screen reader. */
export function Picks({ game: { position, setup } }: GameProps): ReactNode {
  const { play } = useGame();
  return (
    <div aria-hidden className={styles.picks}>
      {position.pick?.items.map((id, order) => {
        const item = itemOf(setup.content, id);
        const Picture = pictureOfItem(setup.content, item);
        return (
          <div
            key={id}
            className={styles.card}
            style={{ '--order': order }}
            onClick={() => play(moveToTake(item))}
          >
            <span className={styles.art}>
              <Picture />
            </span>
            <b>{item.name}</b>
            <span className={styles.power}>
              <Worded>{describePower(item)}</Worded>
            </span>
            <i>{item.about}</i>
            <MarkOn move={moveToTake(item)} />
          </div>
        );
      })}
    </div>
  );
}
