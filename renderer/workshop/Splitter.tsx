import { clamp } from 'es-toolkit';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import styles from './Editor.module.css';

const LEAST = 15;
const MOST = 75;
const STEP = 5;

interface SplitterProps {
  readonly label: string;
  /** Where it stands, in per cent of its parent's width. */
  readonly at: number;
  readonly onMove: (at: number) => void;
}

/** The edge between two panes, to drag or to move with the arrows. */
export function Splitter({ label, at, onMove }: SplitterProps): ReactNode {
  const moveTo = (wanted: number): void => onMove(Math.round(clamp(wanted, LEAST, MOST)));
  const drag = ({ currentTarget, clientX, pointerId }: PointerEvent): void => {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId))
      moveTo((100 * (clientX - box.left)) / box.width);
  };
  const step = ({ key }: KeyboardEvent): void =>
    moveTo(at + ({ ArrowLeft: -STEP, ArrowRight: STEP }[key] ?? 0));
  return (
    <div
      role="separator"
      aria-orientation="vertical"
      aria-label={label}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={at}
      tabIndex={0}
      className={styles.splitter}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={step}
    />
  );
}
