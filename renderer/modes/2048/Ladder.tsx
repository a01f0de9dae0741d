import type { ReactNode } from 'react';
import { Tile } from './Board';
import styles from './Ladder.module.css';

const RUNGS = 9;

/** The tiles on the way to the goal, lit as far as the top tile. The figures beside it say the same. */
export function Ladder({ top, goal }: { readonly top: number; readonly goal: number }): ReactNode {
  const tiles = Array.from({ length: RUNGS }, (_, rung) => goal / 2 ** (RUNGS - 1 - rung));
  return (
    <div aria-hidden className={styles.room}>
      <div className={styles.ladder}>
        {tiles
          .filter((tile) => tile >= 2)
          .map((tile) => (
            <span key={tile} className={styles.rung} data-value={tile > top ? tile : undefined}>
              {tile <= top && <Tile value={tile} />}
            </span>
          ))}
      </div>
    </div>
  );
}
