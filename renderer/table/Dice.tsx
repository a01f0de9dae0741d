import styles from './Dice.module.css';
import type { ReactNode } from 'react';
import { useGame } from '../game/game-context';

export interface Roll {
  readonly face: number;
  readonly isFoes?: boolean;
  /** For dice that are rolled first, and then spent in turn. */
  readonly state?: 'next' | 'spent' | undefined;
}

/** Where the pips of each face lie on a grid of three by three. */
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The last move's rolls, thrown in from the side of whoever made them. The story tells the same. */
export function Dice({ rolls }: { readonly rolls: readonly Roll[] }): ReactNode {
  const { cursor } = useGame().game;
  return (
    <div
      key={cursor - rolls.filter(({ state }) => state === 'spent').length}
      aria-hidden
      className={styles.dice}
    >
      {rolls.map(({ face, isFoes, state }, order) => (
        <svg
          key={order}
          viewBox="-1 -1 4 4"
          data-foes={isFoes || undefined}
          data-state={state}
          style={{ '--order': order }}
        >
          {PIPS[face]?.map((pip) => (
            <circle key={pip} cx={pip % 3} cy={Math.floor(pip / 3)} r="0.38" />
          ))}
        </svg>
      ))}
    </div>
  );
}
