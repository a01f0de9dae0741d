import styles from './Bar.module.css';
import { clamp, uniq } from 'es-toolkit';
import type { CSSProperties, ReactNode } from 'react';
import type { Span } from '../../core/game/preview';
import { classes } from '../ui/classes';

interface BarProps {
  /** The accessible name: "Your health". */
  readonly label: string;
  /** Drawn before it, where nothing else says what it measures. */
  readonly caption?: ReactNode;
  readonly value: number;
  readonly max: number;
  /** What the action that is pointed at would do. */
  readonly change?: Span | undefined;
  /** `good` is for the player's health, and turns amber and then red as it runs out. */
  readonly tone?: 'good' | 'bad' | 'mana' | 'accent';
  readonly className?: string | undefined;
}

function toneOfHealth(share: number): 'good' | 'ember' | 'bad' {
  return share > 1 / 2 ? 'good' : share > 1 / 4 ? 'ember' : 'bad';
}

/** "→ 32", or where dice decide, "→ 32–37". */
function outcomeText(value: number, change: Span): string {
  return `→ ${uniq(change.map((each) => Math.max(0, value + each))).join('–')}`;
}

/** What is sure to change is closely hatched, and what may change more faintly. */
export function Bar({
  label,
  caption,
  value,
  max,
  change,
  tone = 'good',
  className,
}: BarProps): ReactNode {
  const shareOf = (amount: number): number => (max > 0 ? clamp(amount / max, 0, 1) : 0);
  const [least, most] = change ?? [0, 0];
  const outcome = change && (least !== 0 || most !== 0) && outcomeText(value, change);
  const stretch = (from: number, to: number): CSSProperties => ({
    '--from': shareOf(value + Math.min(from, to)),
    '--to': shareOf(value + Math.max(from, to)),
  });
  const fill = tone === 'good' ? toneOfHealth(shareOf(value)) : tone;
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={clamp(value, 0, max)}
      aria-valuetext={`${value} of ${max}`}
      className={classes(styles.bar, className)}
      style={{ '--share': shareOf(value), '--fill': `var(--${fill})` }}
    >
      {caption && <span className={styles.caption}>{caption}</span>}
      <span className={styles.track}>
        {outcome && (
          <>
            <i className={styles.maybe} style={stretch(Math.min(least, 0), Math.max(most, 0))} />
            <i className={styles.sure} style={stretch(0, clamp(0, least, most))} />
          </>
        )}
      </span>
      <span className={styles.figures}>
        <b>{value}</b> {outcome ? <em>{outcome}</em> : `/ ${max}`}
      </span>
    </div>
  );
}
