import type { ReactNode } from 'react';
import type { Icon } from '../ui/icon';
import styles from './ListPage.module.css';

/** A centred column, for the screens that are lists. */
export function ListPage({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.page}>{children}</div>;
}

interface EmptyProps {
  readonly icon: Icon;
  readonly title: string;
  readonly children: ReactNode;
}

export function Empty({ icon: Art, title, children }: EmptyProps): ReactNode {
  return (
    <div className={styles.empty}>
      <Art aria-hidden />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}
