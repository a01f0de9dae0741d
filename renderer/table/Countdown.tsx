import { useEffect, useEffectEvent, useState, useSyncExternalStore, type ReactNode } from 'react';
import Hourglass from '~icons/game-icons/hourglass';
import { allowedSeconds } from '../../core/settings';
import { Button } from '../ui/Button';
import { useKeys } from '../ui/keys';
import { useTicking } from '../ui/ticking';
import styles from './Countdown.module.css';
import { useTable } from './table';

const TICK_MS = 100;

let windowHasFocus = document.hasFocus();
window.addEventListener('focus', () => (windowHasFocus = true));
window.addEventListener('blur', () => (windowHasFocus = false));

function watchAttention(onChange: () => void): () => void {
  const events = ['focus', 'blur', 'visibilitychange'];
  for (const name of events) window.addEventListener(name, onChange);
  return () => events.forEach((name) => window.removeEventListener(name, onChange));
}

interface ClockProps {
  readonly limitMs: number;
  /** After a resume or an undo the player has not just seen the danger coming. */
  readonly waitsForPlayer: boolean;
  readonly onTimeout: () => void;
}

function Clock({ limitMs, waitsForPlayer, onTimeout }: ClockProps): ReactNode {
  const { isPaused } = useTable();
  const isWatched = useSyncExternalStore(watchAttention, () => windowHasFocus && !document.hidden);
  const [isReady, setReady] = useState(!waitsForPlayer);
  // Counting ticks, and not reading a clock, means that a sleeping computer costs the player nothing.
  const [spentMs, setSpentMs] = useState(0);
  const leftMs = Math.max(0, limitMs - spentMs);
  const isRunning = isReady && isWatched && !isPaused;
  const isOut = isRunning && leftMs === 0;
  const timeOut = useEffectEvent(onTimeout);

  useKeys(isReady ? [] : [{ keys: ['Space'], press: () => setReady(true) }]);
  useTicking(isRunning, TICK_MS, () => setSpentMs((spent) => spent + TICK_MS));
  useEffect(() => {
    if (isOut) timeOut();
  }, [isOut]);

  return (
    <div className={styles.countdown} style={{ '--share': leftMs / limitMs }}>
      <Hourglass aria-hidden />
      <span role="alert" className={styles.words}>
        {isRunning ? 'Be quick!' : 'The clock is stopped.'}
      </span>
      <b role="timer" aria-label="Seconds left">
        {Math.ceil(leftMs / 1000)}
      </b>
      {!isReady && (
        <Button look="primary" keys={['Space']} onPress={() => setReady(true)}>
          Ready
        </Button>
      )}
    </div>
  );
}

/** Runs the clock of a timed prompt, and plays its timeout like any other move. */
export function Countdown(): ReactNode {
  const { game, settings, play } = useTable();
  const countdown = game.mode.countdown?.(game.position, game.setup);
  const seconds = countdown ? allowedSeconds(countdown.seconds, settings) : Infinity;
  if (!countdown || seconds === Infinity) return null;
  return (
    <Clock
      key={`${game.cursor} ${seconds}`}
      limitMs={seconds * 1000}
      waitsForPlayer={game.happened.length === 0}
      onTimeout={() => play(countdown.move)}
    />
  );
}
