import styles from './Padlock.module.css';
import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Lock } from '../../../../core/modes/2048/lock/content';
import { PINS } from '../../../../core/modes/2048/lock/pins';

interface PadlockProps {
  readonly lock: Lock;
  readonly lifted: number;
  readonly children: ReactNode;
}

/** The board is the face of a lock, which opens when its last pin lifts. */
export function Padlock({ lock, lifted, children }: PadlockProps): ReactNode {
  return (
    <div className={styles.padlock} data-open={lifted === PINS || undefined}>
      <i className={styles.shackle} />
      <div className={styles.body}>
        <div
          role="meter"
          aria-label="Pins lifted"
          aria-valuemin={0}
          aria-valuemax={PINS}
          aria-valuenow={lifted}
          data-tip={`${lifted} of ${PINS} pins lifted. They lift as you come nearer to ${lock.goal}.`}
          className={styles.pins}
        >
          {range(PINS).map((pin) => (
            <i key={pin} data-lifted={pin < lifted || undefined} />
          ))}
          <b>Make {lock.goal}</b>
        </div>
        {children}
      </div>
    </div>
  );
}
