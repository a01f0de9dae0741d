import type { ReactNode } from 'react';
import { ProgressBar } from 'react-aria-components';
import { classes } from './classes';
import styles from './Waiting.module.css';

interface WaitingProps {
  readonly label: string;
  /** Absent while it is not known how much is left. */
  readonly percent?: number;
}

export function Waiting({ label, percent }: WaitingProps): ReactNode {
  return (
    <ProgressBar
      aria-label={label}
      value={percent}
      isIndeterminate={percent === undefined}
      className={classes(styles.waiting)}
      style={{ '--done': `${percent ?? 0}%` }}
    >
      {label}… {percent !== undefined && `${percent}%`}
    </ProgressBar>
  );
}
