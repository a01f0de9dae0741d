import type { ReactNode } from 'react';
import Skull from '~icons/game-icons/skull-crossed-bones';
import styles from './RoadMap.module.css';

export function Danger({ danger }: { readonly danger: number }): ReactNode {
  return (
    <span className={styles.danger}>
      <Skull aria-hidden /> <span className="visually-hidden">Danger</span> {danger}
    </span>
  );
}
