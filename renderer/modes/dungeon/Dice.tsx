import type { ReactNode } from 'react';
import Five from '~icons/game-icons/dice-six-faces-five';
import Four from '~icons/game-icons/dice-six-faces-four';
import One from '~icons/game-icons/dice-six-faces-one';
import Six from '~icons/game-icons/dice-six-faces-six';
import Three from '~icons/game-icons/dice-six-faces-three';
import Two from '~icons/game-icons/dice-six-faces-two';
import type { Happening } from '../../../core/modes/dungeon/classic/position';
import styles from './Dice.module.css';

const FACES = [One, Two, Three, Four, Five, Six];

/** The last move's rolls, thrown in from the side of whoever made them. The story tells the same. */
export function Dice({ happened }: { readonly happened: readonly Happening[] }): ReactNode {
  return (
    <div className={styles.tray} aria-hidden>
      {happened
        .filter((happening) => 'roll' in happening)
        .map((thrown, order) => {
          const Face = FACES[thrown.roll - 1] ?? One;
          const side = 'monster' in thrown ? styles.theirs : styles.ours;
          return <Face key={order} className={side} style={{ '--order': order }} />;
        })}
    </div>
  );
}
