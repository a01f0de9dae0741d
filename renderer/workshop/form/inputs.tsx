import { useState, type ChangeEvent, type ReactNode } from 'react';
import { nameRefusal, renaming } from '../../../core/workshop/changes';
import type { FieldOf } from '../../../core/workshop/fields';
import type { Thing } from '../../../core/workshop/names';
import { wholeNumberOf } from '../../../core/workshop/values';
import fields from '../../ui/fields.module.css';
import styles from './form.module.css';
import { useSheet } from './sheet';

/** Text that may be longer than this gets a box that grows. */
export const LONGEST_LINE = 120;

interface InputProps<Kind extends 'text' | 'number'> {
  readonly label: string;
  readonly field: FieldOf<Kind>;
  readonly value: string;
  /** Given nothing when the field is emptied. */
  readonly onChange: (value: string | undefined) => void;
}

/** The file gets the text without the spaces around it, which the field keeps while it is typed. */
export function TextInput({ label, field, value, onChange }: InputProps<'text'>): ReactNode {
  const [typed, setTyped] = useState(value);
  const props = {
    'aria-label': label,
    className: fields.input,
    dir: 'auto',
    maxLength: field.longest,
    placeholder: typeof field.fallback === 'string' ? field.fallback : undefined,
    value: typed.trim() === value.trim() ? typed : value,
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setTyped(target.value);
      if (target.value.trim() !== value.trim()) onChange(target.value.trim() || undefined);
    },
  };
  return field.longest > LONGEST_LINE ? <textarea {...props} /> : <input type="text" {...props} />;
}

export function NumberInput({ label, field, value, onChange }: InputProps<'number'>): ReactNode {
  // What is no number yet, such as a lone minus sign, stays in the field and out of the file.
  const [unfinished, setUnfinished] = useState<string>();
  const change = (typed: string): void => {
    const number = wholeNumberOf(typed);
    setUnfinished(number === undefined && typed !== '' ? typed : undefined);
    if (number !== undefined || typed === '') onChange(number?.toString());
  };
  return (
    <input
      type="text"
      inputMode="numeric"
      role="spinbutton"
      aria-label={label}
      aria-valuemin={field.least}
      aria-valuemax={field.most}
      aria-valuenow={wholeNumberOf(value || field.fallback)}
      className={fields.input}
      placeholder={typeof field.fallback === 'number' ? String(field.fallback) : undefined}
      value={unfinished ?? value}
      onChange={({ target }) => change(target.value)}
      onBlur={() => setUnfinished(undefined)}
      onKeyDown={(event) => {
        const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (!step) return;
        event.preventDefault();
        const next = (wholeNumberOf(value || field.fallback) ?? 0) + step;
        change(String(Math.min(field.most, Math.max(field.least, next))));
      }}
    />
  );
}

/** Renames a thing, and mends its links, at each key. A name that cannot be is held back. */
export function NameInput(props: { label: string; longest: number; thing: Thing }): ReactNode {
  const { label, longest, thing } = props;
  const { guide, piece, edit } = useSheet();
  const [typed, setTyped] = useState<{ text: string; over: string; refusal?: string }>();
  const held = typed?.over === thing.id ? typed : undefined;
  const change = (text: string): void => {
    const name = text.trim();
    const refusal = nameRefusal(guide, piece, thing, name);
    setTyped({ text, over: refusal ? thing.id : name, refusal });
    if (!refusal && name !== thing.id) edit(...renaming(guide, piece, thing, name));
  };
  return (
    <>
      <input
        type="text"
        aria-label={label}
        className={fields.input}
        maxLength={longest}
        value={held?.text ?? thing.id}
        onChange={({ target }) => change(target.value)}
        onBlur={() => setTyped(undefined)}
      />
      {held?.refusal && (
        <p role="alert" className={styles.fault}>
          {held.refusal}
        </p>
      )}
    </>
  );
}
