import type { ReactNode } from 'react';
import styles from './MoveArrow.module.css';

export type MarkKind = 'played' | 'better';
type Point = readonly [x: number, y: number];

interface MoveArrowProps {
  readonly kind: MarkKind;
  /** In percent of the nearest positioned parent. */
  readonly from: Point;
  readonly to: Point;
}

/** A move drawn over a scene: dashed for the one played, and solid for the better one. */
export function MoveArrow({ kind, from: [x1, y1], to: [x2, y2] }: MoveArrowProps): ReactNode {
  const ends = { x1: `${x1}%`, y1: `${y1}%`, x2: `${x2}%`, y2: `${y2}%` };
  return (
    <svg aria-hidden className={styles.arrow} data-mark={kind}>
      <marker
        id={`head-${kind}`}
        viewBox="0 0 10 10"
        refX="4"
        refY="5"
        markerWidth="3.4"
        markerHeight="3.4"
        orient="auto"
      >
        <path d="M0 0L10 5L0 10z" />
      </marker>
      <line {...ends} markerEnd={`url(#head-${kind})`} />
    </svg>
  );
}
