import type { ReactNode } from 'react';
import Hourglass from '~icons/game-icons/hourglass';
import { useKeys } from '../input/keys';
import { Button } from '../ui/Button';
import styles from './Countdown.module.css';
import { useSession, useSessionActor } from './game-context';

/** The session's clock, in a timed prompt. */
export function Countdown(): ReactNode {
  const session = useSessionActor();
  const clock = useSession(({ value }) => value.clock);
  const leftMs = useSession(({ context }) => context.leftMs);
  const limitMs = useSession(({ context }) => context.limitMs);
  const start = (): void => session.send({ type: 'ready' });
  useKeys(clock === 'awaitingReady' ? [{ keys: ['Space'], press: start }] : []);
  if (clock === 'off') return null;
  return (
    <div className={styles.countdown} style={{ '--share': leftMs / limitMs }}>
      <Hourglass aria-hidden />
      <span role="alert" className={styles.words}>
        {clock === 'running' ? 'Be quick!' : 'The clock is stopped.'}
      </span>
      <b role="timer" aria-label="Seconds left">
        {Math.ceil(leftMs / 1000)}
      </b>
      {clock === 'awaitingReady' && (
        <Button look="primary" keys={['Space']} onPress={start}>
          Ready
        </Button>
      )}
    </div>
  );
}
