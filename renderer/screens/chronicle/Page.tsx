import type { ReactNode } from 'react';
import { Gallery } from '../../table/Gallery';
import { Panel } from '../../ui/Panel';
import styles from './Page.module.css';

interface PageProps {
  readonly title: string;
  readonly hue?: number;
  readonly children: ReactNode;
}

export function Page({ title, hue, children }: PageProps): ReactNode {
  return (
    <Panel aria-label={title} className={styles.page} style={{ '--hue': hue }}>
      <h2>{title}</h2>
      <Gallery>{children}</Gallery>
    </Panel>
  );
}
