import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import styles from './LinePlot.module.css';

export type Point = readonly [x: number, y: number];

export interface Series {
  readonly name: string;
  readonly points: readonly Point[];
  /** The same thing on another occasion, drawn as a broad, faint band behind it. */
  readonly echo?: readonly Point[];
}

interface LinePlotProps {
  /** What a screen reader hears in place of the picture. Offer the figures as text beside it. */
  readonly summary: string;
  readonly series: readonly Series[];
  readonly xLabel: string;
  /** The top of the scale, if not the highest value. */
  readonly yMax?: number;
  readonly formatY?: (value: number) => string;
  readonly marks?: readonly Point[];
}

/** Series differ in dash as well as in colour. */
const DASHES = ['none', '7 4', '2 4', '11 3 2 3', '14 6'];
const HUES = [25, 150, 250, 85, 320, 195];

export function penOf(index: number): { hue: number; dash: string } {
  return { hue: HUES[index % HUES.length] ?? 0, dash: DASHES[index % DASHES.length] ?? 'none' };
}

function strokeOf(index: number, count: number): { stroke: string; strokeDasharray: string } {
  const { hue, dash } = penOf(index);
  return {
    stroke: count === 1 ? 'var(--accent)' : `oklch(var(--accent-tone) ${hue})`,
    strokeDasharray: dash,
  };
}

/** Lines in a stretched SVG and labels in HTML, so that text keeps its size at any width. */
export function LinePlot(props: LinePlotProps): ReactNode {
  const { summary, series, xLabel, yMax, formatY = String, marks = [] } = props;
  const points = series.flatMap((each) => [...each.points, ...(each.echo ?? [])]);
  const highest = (axis: 0 | 1): number => points.reduce((top, at) => Math.max(top, at[axis]), 1);
  const x = scaleLinear([0, highest(0)], [0, 100]);
  const y = scaleLinear([0, yMax ?? highest(1)], [100, 0]).nice(4);
  const draw = line<Point>(
    ([across]) => x(across),
    ([, up]) => y(up),
  );
  return (
    <div role="img" aria-label={summary} className={styles.plot}>
      <div aria-hidden className={styles.area}>
        {y.ticks(4).map((tick) => (
          <span key={tick} className={styles.yTick} style={{ top: `${y(tick)}%` }}>
            <span>{formatY(tick)}</span>
          </span>
        ))}
        {x
          .ticks(5)
          .filter(Number.isInteger)
          .map((tick) => (
            <span key={tick} className={styles.xTick} style={{ left: `${x(tick)}%` }}>
              {tick}
            </span>
          ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {series.map(
            ({ echo }, index) =>
              echo && (
                <path
                  key={index}
                  d={draw(echo) ?? ''}
                  className={styles.echo}
                  style={{ stroke: strokeOf(index, series.length).stroke }}
                />
              ),
          )}
          {series.map((each, index) => (
            <path key={index} d={draw(each.points) ?? ''} style={strokeOf(index, series.length)} />
          ))}
        </svg>
        {marks.map(([across, up]) => (
          <i
            key={across}
            className={styles.mark}
            style={{ left: `${x(across)}%`, top: `${y(up)}%` }}
          />
        ))}
      </div>
      <div aria-hidden className={styles.legend}>
        {series.map(({ name }, index) => (
          <span key={index}>
            <svg viewBox="0 0 26 4">
              <path d="M0 2H26" style={strokeOf(index, series.length)} />
            </svg>
            {name}
          </span>
        ))}
        <em>{xLabel}</em>
      </div>
    </div>
  );
}
