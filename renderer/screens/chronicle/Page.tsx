import type { ReactNode } from 'react';
import type { Icon } from '../../ui/icon';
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
      <ul>{children}</ul>
    </Panel>
  );
}

interface EntryProps {
  readonly isFound: boolean;
  /** Without one it is a blank. */
  readonly name: string | undefined;
  readonly about?: string | undefined;
  readonly icon?: Icon;
}

export function Entry({ isFound, name, about, icon: Art }: EntryProps): ReactNode {
  return (
    <li className={styles.entry} data-found={isFound}>
      {Art && <Art aria-hidden />}
      <span>
        {!isFound && <span className="visually-hidden">Not yet. </span>}
        {name ? <b>{name}</b> : <i className={styles.blank} />} {about && <small>{about}</small>}
      </span>
    </li>
  );
}
