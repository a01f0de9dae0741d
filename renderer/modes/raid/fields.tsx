import { useId, useState, type ReactNode } from 'react';
import { clamp } from '../../../core/clamp';
import * as Aria from 'react-aria-components';
import { classes } from '../../ui/classes';
import type { Option } from '../../ui/fields';
import styles from './fields.module.css';
import { HUE } from './hue';

interface FieldProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of many, in a list that drops down. */
export function SelectField<Value extends string | number>(
  props: FieldProps<Value> & { readonly options: readonly Option<Value>[] },
): ReactNode {
  const { label, hideLabel, value, onChange, options } = props;
  return (
    <Aria.Select
      className={classes(styles.field)}
      value={value}
      onChange={(key) => onChange(key as Value)}
    >
      <Aria.Label className={hideLabel ? 'visually-hidden' : styles.label}>{label}</Aria.Label>
      <Aria.Button className={classes(styles.select)}>
        <Aria.SelectValue>{({ selectedText }) => selectedText}</Aria.SelectValue>
      </Aria.Button>
      <Aria.Popover className={classes(styles.popover)} style={{ '--hue': HUE }}>
        <Aria.ListBox className={classes(styles.list)}>
          {options.map((option) => (
            <Aria.ListBoxItem
              key={option.value}
              id={option.value}
              textValue={option.label}
              className={classes(styles.item)}
            >
              {option.label} {option.detail && <small>{option.detail}</small>}
            </Aria.ListBoxItem>
          ))}
        </Aria.ListBox>
      </Aria.Popover>
    </Aria.Select>
  );
}

/** A whole number, typed or stepped. Unlike React Aria's field, it reports each keystroke. */
export function CountField(
  props: FieldProps<number> & { readonly min: number; readonly max: number },
): ReactNode {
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
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.count}>
        {stepper('Decrease', '−', value - 1)}
        <input
          {...{ id, min, max }}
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
