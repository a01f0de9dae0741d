import type { ReactNode } from 'react';
import type { ShortGame } from '../../../core/game/daily';
import { spreadOfDays } from '../../../core/records/days';
import type { Scoreboard } from '../../../core/records/scores';
import styles from './Spread.module.css';

/** How one of Today's games has gone on every day, with this day marked. */
export function Spread({
  scores,
  game,
  date,
}: {
  readonly scores: Scoreboard;
  readonly game: ShortGame;
  readonly date: string;
}): ReactNode {
  const bands = spreadOfDays(scores, game, date);
  const most = Math.max(...bands.map(({ days }) => days));
  if (most === 0) return null;
  return (
    <ul aria-label={`${game.title}, on all your days`} className={styles.spread}>
      {bands.map(({ label, days, isThisDay }) => (
        <li key={label} aria-current={isThisDay || undefined} style={{ '--share': days / most }}>
          <span>{label}</span>{' '}
          <b>
            {days}
            {isThisDay && ' ◂'}
          </b>
        </li>
      ))}
    </ul>
  );
}
