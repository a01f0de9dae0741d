import { use, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { classes } from './classes';
import { DialogHue } from './dialog-hue';
import type { FieldProps, Option } from './fields';
import styles from './fields.module.css';

interface SelectFieldProps<Value> extends FieldProps<Value> {
  readonly hideLabel?: boolean;
  readonly options: readonly Option<Value>[];
}

/** One of many, in a list that drops down. */
export function SelectField<Value extends string | number>(
  props: SelectFieldProps<Value>,
): ReactNode {
  const { label, hideLabel, value, onChange, options } = props;
  const hue = use(DialogHue);
  return (
    <Aria.Select
      className={classes(styles.field, styles.narrow)}
      value={value}
      onChange={(key) => onChange(key as Value)}
    >
      <Aria.Label className={hideLabel ? 'visually-hidden' : styles.label}>{label}</Aria.Label>
      <Aria.Button className={classes(styles.select)}>
        <Aria.SelectValue>{({ selectedText }) => selectedText}</Aria.SelectValue>
      </Aria.Button>
      <Aria.Popover className={classes(styles.popover)} style={{ '--hue': hue }}>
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
