import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { classes } from './classes';
import styles from './fields.module.css';

export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
}

/** One of a few: side by side, or as a list of cards when the options have details. */
export function ChoiceField<Value extends string | number>(
  props: FieldProps<Value> & { readonly options: readonly Option<Value>[] },
): ReactNode {
  const { label, value, onChange, options } = props;
  const choose = (chosen: string): void => {
    const option = options.find((candidate) => String(candidate.value) === chosen);
    if (option) onChange(option.value);
  };
  return (
    <Aria.RadioGroup className={classes(styles.field)} value={String(value)} onChange={choose}>
      <Aria.Label className={styles.label}>{label}</Aria.Label>
      <div className={options.some(({ detail }) => detail) ? styles.cards : styles.segments}>
        {options.map((option) => (
          <Aria.RadioField key={option.value} value={String(option.value)}>
            <Aria.RadioButton className={classes(styles.option)}>
              <span>
                {option.label} {option.detail && <small>{option.detail}</small>}
              </span>
            </Aria.RadioButton>
          </Aria.RadioField>
        ))}
      </div>
    </Aria.RadioGroup>
  );
}

interface TextFieldProps extends FieldProps<string> {
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly placeholder?: string;
  /** A longer text is kept, and its form waits until it is shortened. */
  readonly longest?: number;
  readonly autoFocus?: boolean;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, hideLabel, hint, placeholder, longest = Infinity, ...rest } = props;
  const { length } = props.value.trim();
  return (
    <Aria.TextField className={classes(styles.field)} isInvalid={length > longest} {...rest}>
      <Aria.Label className={hideLabel ? 'visually-hidden' : styles.label}>{label}</Aria.Label>
      <Aria.Input className={classes(styles.input)} placeholder={placeholder} />
      <Aria.FieldError className={classes(styles.error)}>
        This may have {longest} characters, and has {length}.
      </Aria.FieldError>
      {hint && (
        <Aria.Text slot="description" className={styles.hint}>
          {hint}
        </Aria.Text>
      )}
    </Aria.TextField>
  );
}

export function SwitchField({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <Aria.SwitchField isSelected={value} onChange={onChange}>
      <Aria.SwitchButton className={classes(styles.switch)}>{label}</Aria.SwitchButton>
    </Aria.SwitchField>
  );
}

interface SliderFieldProps extends FieldProps<number> {
  readonly max: number;
  readonly step?: number;
  /** The value in words. */
  readonly reading: string;
}

export function SliderField({ label, max, reading, ...rest }: SliderFieldProps): ReactNode {
  return (
    <Aria.Slider className={classes(styles.slider)} maxValue={Math.max(max, 1)} {...rest}>
      <Aria.Label className={styles.label}>{label}</Aria.Label>
      <span className={styles.hint}>{reading}</span>
      <Aria.SliderTrack
        className={classes(styles.track)}
        style={{ '--filled': `${(100 * rest.value) / Math.max(max, 1)}%` }}
      >
        <Aria.SliderThumb className={classes(styles.thumb)} />
      </Aria.SliderTrack>
    </Aria.Slider>
  );
}
