import type { ReactNode } from 'react';
import styles from './Study.module.css';

/** The key to the marks on the scene. The panel beside it tells a screen reader the same. */
export function MarkLabels({
  played,
  better,
}: {
  readonly played: string;
  readonly better?: string;
}): ReactNode {
  return (
    <div aria-hidden className={styles.labels}>
      <span className={styles.played}>Played: {played}</span>
      {better && <span className={styles.better}>Better: {better}</span>}
    </div>
  );
}
