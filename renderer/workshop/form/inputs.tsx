import { useState, type ChangeEvent, type FocusEvent, type ReactNode } from 'react';
import type { FieldOf } from '../../../core/workshop/fields';
import type { Thing } from '../../../core/workshop/names';
import { nameRefusal, renaming } from '../../../core/workshop/renaming';
import { isSamePath, typedNumber, wholeNumberOf } from '../../../core/workshop/values';
import fields from '../../ui/fields.module.css';
import { useEditor, useEditorActor } from '../editor-context';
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

interface TextInputProps extends InputProps<'text'> {
  /** The text is only what a new thing begins with, so typing replaces it. */
  readonly isStarter?: boolean;
}

/** The file gets the text without the spaces around it, which the field keeps while it is typed. Too much is kept too, and the check says so. */
export function TextInput({ label, field, value, isStarter, onChange }: TextInputProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const props = {
    'aria-label': label,
    className: fields.input,
    dir: 'auto',
    'aria-invalid': value.length > field.longest || undefined,
    placeholder: typeof field.fallback === 'string' ? field.fallback : undefined,
    value: typed.trim() === value.trim() ? typed : value,
    onFocus({ target }: FocusEvent<HTMLInputElement | HTMLTextAreaElement>) {
      if (isStarter) target.select();
    },
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setTyped(target.value);
      if (target.value.trim() !== value.trim()) onChange(target.value.trim() || undefined);
    },
  };
  return field.longest > LONGEST_LINE ? (
    <textarea {...props} spellCheck data-long={field.longest > 2000 || undefined} />
  ) : (
    <input type="text" {...props} />
  );
}

export function NumberInput({ label, field, value, onChange }: InputProps<'number'>): ReactNode {
  // What is no number goes into the file as it is, where the check says what is wrong with it.
  const [typed, setTyped] = useState<string>();
  const inFile = (text: string): string => typedNumber(text)?.toString() ?? text.trim();
  const change = (text: string): void => {
    setTyped(text);
    if (inFile(text) !== value) onChange(inFile(text) || undefined);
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
      aria-invalid={(value !== '' && wholeNumberOf(value) === undefined) || undefined}
      className={fields.input}
      placeholder={typeof field.fallback === 'number' ? String(field.fallback) : undefined}
      value={typed !== undefined && inFile(typed) === value ? typed : value}
      onChange={({ target }) => change(target.value)}
      onBlur={() => setTyped(undefined)}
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

/** Renames a thing once its name is finished: at Enter, or when the field is left. */
export function NameInput({ label, thing }: { label: string; thing: Thing }): ReactNode {
  const { guide, piece, edit } = useSheet();
  const { send } = useEditorActor();
  const refused = useEditor(({ context: { refusedName } }) =>
    refusedName && isSamePath(refusedName.path, thing.path) ? refusedName : undefined,
  );
  const [typed, setTyped] = useState<string>();
  const finish = (): void => {
    if (typed === undefined) return;
    const name = typed.trim();
    const why = nameRefusal(guide, piece, thing, name);
    setTyped(undefined);
    if (name === thing.id) send({ type: 'forgetName' });
    else if (why)
      send({
        type: 'refuseName',
        path: thing.path,
        name,
        why: `${why} It is still called "${thing.id}".`,
      });
    else edit(...renaming(guide, piece, thing, name));
  };
  const refusal = typed === undefined ? refused?.why : undefined;
  return (
    <>
      <input
        type="text"
        aria-label={label}
        aria-invalid={refusal !== undefined || undefined}
        dir="auto"
        className={fields.input}
        value={typed ?? refused?.name ?? thing.id}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Enter' && !nativeEvent.isComposing) finish();
        }}
        onBlur={finish}
      />
      {refusal && <p className={styles.fault}>{refusal}</p>}
    </>
  );
}
