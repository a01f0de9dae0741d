import { area, line } from 'd3-shape';
import type { PointerEvent, ReactNode } from 'react';
import type { Review } from '../../../core/study/schema';
import { counted, figure, percent } from '../../../core/game/words';
import { GLYPHS } from './grades';
import styles from './Graph.module.css';

/** A press this near a mistake means the mistake. */
const SNAP_PX = 7;
/** Only the costliest mistakes have room for their glyph. */
const MOST_GLYPHS = 5;

interface GraphProps {
  readonly review: Review | undefined;
  readonly cursor: number;
  readonly length: number;
  readonly goTo: (cursor: number) => void;
}

/** The graph in words: where it starts, its extremes, and where it ends. */
function describe({ measure, standings }: Review): string {
  const byStanding = standings.toSorted(([, one], [, other]) => one - other);
  const marks = {
    'at first': standings[0],
    'at its lowest': byStanding[0],
    'at its highest': byStanding.at(-1),
    'at last': standings.at(-1),
  };
  const readings = Object.entries(marks).flatMap(([when, point]) =>
    point ? `${when} ${percent(point[1])}, after ${counted(point[0], 'move')}` : [],
  );
  return `${measure}: ${readings.join('; ')}.`;
}

/** How the player stood, move by move. It is also the timeline: press or drag it to go there. */
export function Graph({ review, cursor, length, goTo }: GraphProps): ReactNode {
  const { standings = [], mistakes = [] } = review ?? {};
  const x = ([at]: readonly [number, number]): number => (100 * at) / Math.max(1, length);
  const y = ([, standing]: readonly [number, number]): number => 100 * (1 - standing);
  const standingAt = new Map(standings);

  const pick = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const wanted = ((clientX - left) / width) * length;
    const near = mistakes.find(({ at }) => Math.abs(at - wanted) < (SNAP_PX / width) * length);
    goTo(near?.at ?? Math.round(wanted));
  };
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={cursor}
      aria-valuetext={`Move ${figure(cursor)} of ${figure(length)}`}
      aria-description={review && describe(review)}
      className={styles.graph}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        pick(event);
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && pick(event)
      }
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path className={styles.area} d={area(x, 100, y)(standings) ?? ''} />
        <path className={styles.even} d="M0 50H100" />
        <path className={styles.line} d={line(x, y)(standings) ?? ''} />
      </svg>
      <i className={styles.cursor} style={{ left: `${x([cursor, 0])}%` }} />
      {mistakes.map(({ at, grade }, rank) => (
        <i
          key={at}
          className={styles.mark}
          data-grade={grade}
          data-glyph={rank < MOST_GLYPHS || at === cursor ? GLYPHS[grade] : undefined}
          style={{ left: `${x([at, 0])}%`, top: `${y([at, standingAt.get(at) ?? 0])}%` }}
        />
      ))}
    </div>
  );
}
