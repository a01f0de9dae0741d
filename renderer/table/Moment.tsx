import styles from './Moment.module.css';
import type { ReactNode } from 'react';
import type { Text } from '../../core/messages/text';
import { useGame } from '../game/game-context';
import { Worded } from '../game/Worded';
import { classes } from '../ui/classes';
import type { Look } from './look';
import { Portrait } from './Portrait';

interface MomentProps {
  /** Whoever has just fallen. */
  readonly fallen?: Look | undefined;
  readonly title: Text;
  readonly detail?: Text | undefined;
  /** It hangs over the top of the table, so that the cards under it stay still. */
  readonly isAloft?: boolean;
}

/** A fall or a level, which stays until the next move. The story tells the same, so screen readers skip it. */
export function Moment({ fallen, title, detail, isAloft }: MomentProps): ReactNode {
  const { cursor } = useGame().game;
  return (
    <p key={cursor} aria-hidden className={classes(styles.moment, isAloft && styles.aloft)}>
      {fallen && <Portrait look={fallen} className={styles.fallen} />}
      <b>
        <Worded>{title}</Worded>
      </b>{' '}
      <span>
        <Worded>{detail}</Worded>
      </span>
    </p>
  );
}
