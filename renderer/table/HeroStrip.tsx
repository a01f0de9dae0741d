import styles from './HeroStrip.module.css';
import type { ReactNode } from 'react';
import { Fighter, type FighterProps } from './Fighter';

/** The hero outside a fight, with what they hold beside them. */
export function HeroStrip({
  hero,
  children,
}: {
  readonly hero: FighterProps;
  readonly children?: ReactNode;
}): ReactNode {
  return (
    <section aria-label="Hero" className={styles.strip}>
      <Fighter {...hero} isWide />
      <div className={styles.holdings}>{children}</div>
    </section>
  );
}
