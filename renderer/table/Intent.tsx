import styles from './Intent.module.css';
import type { ReactNode } from 'react';
import type { Text } from '../../core/messages/text';
import { useWording } from '../game/Worded';
import { Glossed } from './Glossed';

interface IntentProps {
  readonly title: Text;
  readonly detail?: Text | undefined;
  /** What comes after. */
  readonly later?: Text | undefined;
  readonly isHarmless?: boolean;
  /** The story does not tell of it, so a screen reader is told when it changes. */
  readonly isSpoken?: boolean;
}

/** A foe's next move. */
export function Intent({ title, detail, later, isHarmless, isSpoken }: IntentProps): ReactNode {
  const word = useWording();
  return (
    <div
      tabIndex={0}
      data-explains
      data-harmless={isHarmless || undefined}
      className={styles.intent}
      {...(isSpoken && { role: 'status', 'aria-live': 'off' })}
    >
      <p>
        <b>
          <Glossed>{word(title)}</Glossed>
        </b>
      </p>
      {detail && (
        <p>
          <Glossed>{word(detail)}</Glossed>
        </p>
      )}
      {later && (
        <p className={styles.later}>
          <Glossed>{word(later)}</Glossed>
        </p>
      )}
    </div>
  );
}
