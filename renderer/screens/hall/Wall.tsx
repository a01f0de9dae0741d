import type { ReactNode } from 'react';
import { trophiesOn } from '../../../core/records/trophies';
import { useScores } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { TROPHY_PICTURES } from '../chronicle/trophy-pictures';
import styles from './Wall.module.css';

/** The trophies hang on two walls in turn. The chronicle tells of them, so screen readers skip these. */
export default function Wall({ side }: { readonly side: 0 | 1 }): ReactNode {
  const trophies = trophiesOn(useScores()).filter((_, place) => place % 2 === side);
  return (
    <div aria-hidden className={styles.wall} style={{ '--count': trophies.length }}>
      {trophies.map(({ id, mode, title, deed }) => {
        const Art = TROPHY_PICTURES[id];
        return (
          <span key={id} data-tip={`${title}: ${deed}`} style={{ '--hue': findDoor(mode)?.hue }}>
            <Art />
          </span>
        );
      })}
    </div>
  );
}
