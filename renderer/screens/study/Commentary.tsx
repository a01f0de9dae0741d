import type { ReactNode } from 'react';
import { titleOf } from '../../../core/study/review';
import type { Mistake, Review } from '../../../core/study/schema';
import { capitalised, counted, figure, percent } from '../../../core/game/words';
import styles from './Study.module.css';

const points = (share: number): string => counted(Math.round(100 * Math.abs(share)), 'point');

interface CommentaryProps {
  readonly review: Review;
  readonly mistake: Mistake | undefined;
  readonly cursor: number;
  readonly length: number;
}

/** What the coach has to say of the position on the screen. */
export function Commentary({ review, mistake, cursor, length }: CommentaryProps): ReactNode {
  if (mistake) {
    const { grade, reason, played, best } = mistake;
    return (
      <>
        <p>
          <b className={styles.played}>{capitalised(grade)}.</b> {titleOf(mistake)}: {reason}
        </p>
        <p className={styles.figures}>
          You played <b>{played.label}</b>: {played.figure}. Better was{' '}
          <b className={styles.better}>{best.label}</b>: {best.figure}.
        </p>
      </>
    );
  }
  const standing = review.standings.find(([at]) => at === cursor)?.[1];
  const swing = review.swings.find(({ at }) => at === cursor - 1);
  return (
    <>
      {(cursor === 0 || cursor === length) && <p>{review.verdict}</p>}
      {swing && (
        <p>
          <b>{swing.luck > 0 ? 'Good' : 'Bad'} luck.</b> That roll{' '}
          {swing.luck > 0 ? 'gave' : 'cost'} you {points(swing.luck)}, through no choice of yours.
        </p>
      )}
      <p className={styles.figures}>
        After move {figure(cursor)} of {figure(length)}.{' '}
        {standing !== undefined && `${review.measure}: ${percent(standing)} (${review.certainty}).`}
      </p>
    </>
  );
}
