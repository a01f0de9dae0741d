import styles from './Portrait.module.css';
import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import type { Look } from './look';

interface PortraitProps {
  readonly look: Look;
  readonly className?: string | undefined;
}

/** It fills the frame that it is given. Whatever holds it has the words. */
export function Portrait({
  look: { icon: Art, hue, isThing },
  className,
}: PortraitProps): ReactNode {
  return (
    <span
      aria-hidden
      className={classes(styles.portrait, isThing && styles.thing, className)}
      style={{ '--hue': hue }}
    >
      <Art preserveAspectRatio={isThing ? undefined : 'xMidYMax'} />
    </span>
  );
}
