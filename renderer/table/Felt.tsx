import styles from './Felt.module.css';
import type { ReactNode } from 'react';
import type { BackdropName } from '../../core/content/pictures';
import { classes } from '../ui/classes';
import type { Icon } from '../ui/icon';
import { Backdrop } from './Backdrop';

interface FeltProps {
  /** Lights the table in another colour than the mode's own. */
  readonly hue?: number | undefined;
  readonly watermark?: Icon | undefined;
  /** A piece's own scenery, in place of the watermark. */
  readonly backdrop?: BackdropName | undefined;
  readonly picture?: Icon | undefined;
  readonly className?: string | undefined;
  readonly children: ReactNode;
}

/** The surface that cards lie on. It fills the stage. */
export function Felt({
  hue,
  watermark: Watermark,
  backdrop,
  picture,
  className,
  children,
}: FeltProps): ReactNode {
  return (
    <div className={styles.felt}>
      {/* Only the cloth is lit, or a change of light would restyle every piece on it. */}
      <div className={styles.cloth} style={{ '--hue': hue }}>
        {backdrop || picture ? (
          <Backdrop name={backdrop} picture={picture} />
        ) : (
          Watermark && <Watermark aria-hidden className={styles.watermark} />
        )}
      </div>
      <div className={classes(styles.pieces, className)}>{children}</div>
    </div>
  );
}
