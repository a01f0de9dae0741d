import type { ReactNode } from 'react';
import { clamp } from '../../core/clamp';
import { classes } from './classes';
import styles from './Meter.module.css';

interface MeterProps {
  /** The accessible name: "Your health". */
  readonly label: string;
  /** What is drawn before the figure, if not the label. */
  readonly caption?: string;
  readonly value: number;
  readonly max: number;
  readonly tone?: 'good' | 'bad' | 'mana' | 'accent';
  readonly className?: string;
}

/** A bar with its figures. The figure is shown as it is, even beyond the bar's ends. */
export function Meter(props: MeterProps): ReactNode {
  const { label, caption = label, value, max, tone = 'good', className } = props;
  const within = clamp(value, 0, max);
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={within}
      aria-valuetext={`${value} of ${max}`}
      className={classes(styles.meter, className)}
      style={{ '--share': max > 0 ? within / max : 0, '--fill': `var(--${tone})` }}
    >
      <span className={styles.caption}>{caption}</span>
      <span className={styles.figure}>
        <b>{value}</b> / {max}
      </span>
      <span className={styles.bar} />
    </div>
  );
}
