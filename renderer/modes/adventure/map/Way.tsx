import type { ReactNode } from 'react';
import { Worded } from '../../../game/Worded';
import type { DrawnWay, KnownLand } from './landmarks';
import styles from './Way.module.css';

interface WayProps {
  readonly way: DrawnWay;
  readonly from: number;
  readonly land: KnownLand;
}

/** A line along the way to a room. */
export function Way({ way, from, land: { landmarks, columns, rows } }: WayProps): ReactNode {
  const stops = [from, ...way.rooms].flatMap(
    (room) => landmarks.find(({ index }) => index === room) ?? [],
  );
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${columns} ${rows}`}
      preserveAspectRatio="none"
      className={styles.way}
      data-warned={way.isWarned || undefined}
    >
      <polyline points={stops.map(({ x, y }) => `${x + 0.5},${y + 0.4}`).join(' ')} />
    </svg>
  );
}

export function WayCost({ way }: { readonly way: DrawnWay }): ReactNode {
  return (
    <p role="status" className={styles.cost} data-warned={way.isWarned || undefined}>
      <Worded>{way.cost}</Worded>
    </p>
  );
}
