import { clamp } from 'es-toolkit';
import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './Meter.module.css';

interface MeterProps {
  /** The accessible name: "Your health". */
  readonly label: string;
  /** What is drawn before the figure, if not the label. */
  readonly caption?: string;
  readonly value: number;
  readonly max: number;
  /** Stands in place of the two figures, where there is no end to reach. */
  readonly figure?: string;
  /** `good` is for health, and turns amber and then red as it runs out. */
  readonly tone?: 'good' | 'bad' | 'mana' | 'accent';
  readonly className?: string;
}

function toneOfHealth(share: number): 'good' | 'ember' | 'bad' {
  return share > 1 / 2 ? 'good' : share > 1 / 4 ? 'ember' : 'bad';
}

/** A bar with its figures. The figure is shown as it is, even beyond the bar's ends. */
export function Meter(props: MeterProps): ReactNode {
  const { label, caption = label, value, max, figure, tone = 'good', className } = props;
  const within = clamp(value, 0, max);
  const share = max > 0 ? within / max : 0;
  const fill = tone === 'good' ? toneOfHealth(share) : tone;
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={within}
      aria-valuetext={figure ?? `${value} of ${max}`}
      data-low={(tone === 'good' && fill === 'bad') || undefined}
      className={classes(styles.meter, className)}
      style={{ '--share': share, '--fill': `var(--${fill})` }}
    >
      <span className={styles.caption}>{caption}</span>
      <span className={styles.figure}>
        {figure ?? (
          <>
            <b>{value}</b> / {max}
          </>
        )}
      </span>
      <span className={styles.bar} />
    </div>
  );
}
