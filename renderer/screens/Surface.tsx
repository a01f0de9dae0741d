import type { ReactNode } from 'react';
import { useApp } from '../app-context';
import { classes } from '../ui/classes';
import styles from './Surface.module.css';

interface SurfaceProps {
  readonly label: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/**
 * In a document a screen reader keeps letters and digits for itself; in an application it passes
 * them on. Orca notices only when the focus is on the application itself or in a toolbar, which
 * is why the buttons of these screens stand in toolbars.
 */
export function Surface({ label, className, children }: SurfaceProps): ReactNode {
  const isPlayed = useApp((snapshot) => snapshot.hasTag('played'));
  if (!isPlayed) return children;
  return (
    <div role="application" aria-label={label} tabIndex={-1} className={styles.surface}>
      <div
        role="group"
        aria-label="Playing area"
        tabIndex={-1}
        data-landing
        className={classes(styles.surface, className)}
      >
        {children}
      </div>
    </div>
  );
}
