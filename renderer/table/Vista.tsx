import styles from './Vista.module.css';
import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import type { Look } from './look';
import { Portrait } from './Portrait';

interface VistaProps {
  /** Without one there is only the name. */
  readonly look: Look | undefined;
  readonly name: string;
  /** The wider place that it is in. */
  readonly within?: string | undefined;
  readonly className?: string | undefined;
}

/** The picture of the place where the hero is. */
export function Vista({ look, name, within, className }: VistaProps): ReactNode {
  return (
    <div className={classes(styles.vista, className)}>
      {look && <Portrait key={name} look={look} className={styles.picture} />}
      <div className={styles.plaque}>
        <h2>{name}</h2>
        {within && <p>{within}</p>}
      </div>
    </div>
  );
}
