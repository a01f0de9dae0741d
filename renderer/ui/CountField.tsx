import { clamp } from 'es-toolkit';
import { useId, useState, type ReactNode } from 'react';
import { classes } from './classes';
import type { FieldProps } from './fields';
import styles from './fields.module.css';

interface CountFieldProps extends FieldProps<number> {
  readonly hideLabel?: boolean;
  readonly min: number;
  readonly max: number;
}

/** A whole number, typed or stepped. Unlike React Aria's field, it reports each keystroke. */
export function CountField(props: CountFieldProps): ReactNode {
  const { label, hideLabel, value, onChange, min, max } = props;
  const id = useId();
  const [isBlank, setBlank] = useState(false);
  const set = (count: number): void => onChange(clamp(Math.trunc(count), min, max));
  const stepper = (name: string, sign: string, next: number): ReactNode => (
    // The arrow keys do the same, so the keyboard need not stop here.
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${name} ${label}`}
      aria-disabled={next < min || next > max}
      onClick={() => set(next)}
    >
      {sign}
    </button>
  );
  return (
    <div className={classes(styles.field, styles.narrow)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.count}>
        {stepper('Decrease', '−', value - 1)}
        <input
          id={id}
          min={min}
          max={max}
          type="number"
          value={isBlank ? '' : String(value)}
          onBlur={() => setBlank(false)}
          onChange={({ target }) => {
            setBlank(target.value === '');
            set(Number(target.value));
          }}
        />
        {stepper('Increase', '+', value + 1)}
      </div>
    </div>
  );
}
