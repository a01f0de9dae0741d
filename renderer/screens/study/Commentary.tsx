import type { ReactNode } from 'react';
import { titleOf } from '../../../core/study/review';
import { capitalised, figure, often, percent, roughly } from '../../../core/game/words';
import { MOST_LESSONS } from '../../../core/study/lessons';
import type { Mistake, Review } from '../../../core/study/schema';
import styles from './Study.module.css';

/** So many of a habit's moves are enough to see it by. */
const MOST_SHOWN = 4;

interface CommentaryProps {
  readonly review: Review;
  readonly mistake: Mistake | undefined;
  readonly cursor: number;
  readonly length: number;
  readonly goTo: (cursor: number) => void;
}

function Lessons({
  review: { lessons, praise, verdict },
  goTo,
}: Pick<CommentaryProps, 'review' | 'goTo'>): ReactNode {
  return (
    <>
      <ul aria-label="Lessons" className={styles.lessons}>
        {lessons.slice(0, MOST_LESSONS).map(({ habit, advice, ats }) => (
          <li key={habit}>
            <b>
              {habit}
              {ats.length > 1 && `, ${often(ats.length)}`}
            </b>{' '}
            {advice}
            {ats.slice(0, MOST_SHOWN).map((at) => (
              <button key={at} type="button" onClick={() => goTo(at)}>
                Move {figure(at + 1)}
              </button>
            ))}
          </li>
        ))}
      </ul>
      <p>{verdict}</p>
      {praise && <p className={styles.better}>{praise.text}</p>}
    </>
  );
}

/** What the coach has to say of the position on the screen. */
export function Commentary({ review, mistake, cursor, length, goTo }: CommentaryProps): ReactNode {
  if (mistake) {
    const { grade, reason, played, best } = mistake;
    return (
      <>
        <p>
          <b className={styles.played}>{capitalised(grade)}.</b> {titleOf(mistake)}: {reason}
        </p>
        <p className={styles.figures}>
          You played <b className={styles.played}>{played.label}</b>: {played.figure}. Better was{' '}
          <b className={styles.better}>{best.label}</b>: {best.figure}.
        </p>
        {cursor === 0 && <Lessons review={review} goTo={goTo} />}
      </>
    );
  }

  const standing = review.standings.find(([at]) => at === cursor)?.[1];
  const swing = review.swings.find(({ at }) => at === cursor - 1);
  return (
    <>
      {(cursor === 0 || cursor === length) && <Lessons review={review} goTo={goTo} />}
      {swing && (
        <p>
          <b>{swing.luck > 0 ? 'Good' : 'Bad'} luck.</b> That roll{' '}
          {swing.luck > 0 ? 'gave' : 'cost'} you {Math.round(100 * Math.abs(swing.luck))} chances in
          a hundred, through no choice of yours.
        </p>
      )}
      <p className={styles.figures}>
        After move {figure(cursor)} of {figure(length)}.{' '}
        {standing !== undefined &&
          `${review.measure}: ${review.certainty === 'exact' ? percent(standing) : roughly(standing)}.`}
      </p>
    </>
  );
}
