// Lists and tables of single values.
import type { ReactNode } from 'react';
import type { Path } from '../../../core/content/source';
import { addingEntry, referring, removing } from '../../../core/workshop/changes';
import type { FieldOf, Scalar } from '../../../core/workshop/fields';
import { hintAt, nounAt, starterOf, wordAt } from '../../../core/workshop/guide';
import { titleAt } from '../../../core/workshop/names';
import { set } from '../../../core/workshop/text/edits';
import { isKeyed, itemsOf, scalarOf, valueAt } from '../../../core/workshop/values';
import { Button } from '../../ui/Button';
import { MenuButton } from '../../ui/MenuButton';
import { Control } from './Control';
import styles from './form.module.css';
import { NamePicker } from './NamePicker';
import { Cross } from './Row';
import { addressOf, useSheet } from './sheet';

interface ValuesProps<Kind extends 'list' | 'table'> {
  readonly field: FieldOf<Kind>;
  readonly entry: Scalar;
  readonly path: Path;
}

export function ValueList({ field, entry, path }: ValuesProps<'list'>): ReactNode {
  const { guide, piece, edit, focus } = useSheet();
  const value = valueAt(piece, path);
  const noun = nounAt(guide, path);
  const values = itemsOf(value).map(scalarOf);
  const isNamed = hintAt(guide, path).names !== undefined;
  const next = [...path, values.length];
  const cross = (index: number, name: string): ReactNode =>
    field.least < field.most && (
      <Cross
        label={`Remove ${name}`}
        onPress={() => edit(removing(guide, piece, [...path, index]))}
      />
    );

  const shown = values.map((each, index) => {
    if (isNamed || entry.kind === 'word') {
      const name = isNamed ? titleAt(guide, piece, path, each) : wordAt(guide, path, each);
      return (
        <span key={index} className={styles.token}>
          {name}
          {cross(index, name)}
        </span>
      );
    }
    const own = Array.isArray(value) ? [...path, index] : path;
    const label = `${noun} ${index + 1}`;
    return (
      <div key={index} data-path={addressOf([...path, index])} className={styles.line}>
        <Control field={entry} path={own} label={label} />
        {cross(index, label)}
      </div>
    );
  });
  const adder = (): ReactNode => {
    const label = `Add ${noun}`;
    if (isNamed) {
      const onPick = (name?: string): void => {
        if (name) edit(...referring(guide, piece, next, name));
      };
      return <NamePicker label={label} onPick={onPick} path={next} value="" />;
    }
    if (entry.kind === 'word') {
      const items = () =>
        entry.words.map((word) => ({
          label: wordAt(guide, path, word),
          choose: () => edit(set(next, word)),
        }));
      return <MenuButton label={label} items={items} className={styles.adder} />;
    }
    const add = (): void => {
      edit(
        value === undefined && field.least > 1
          ? set(path, starterOf(guide, field, path))
          : addingEntry(guide, piece, path),
      );
      focus(next);
    };
    return (
      <Button className={styles.adder} onPress={add}>
        {label}
      </Button>
    );
  };
  const usual =
    value === undefined
      ? itemsOf(field.fallback).map((each) => wordAt(guide, path, scalarOf(each)))
      : [];
  return (
    <div className={styles.tokens}>
      {usual.length > 0 && <small>Unless you add others: {usual.join(', ')}</small>}
      {shown}
      {values.length < field.most && adder()}
    </div>
  );
}

export function ValueTable({ field, entry, path }: ValuesProps<'table'>): ReactNode {
  const { guide, piece, edit, focus } = useSheet();
  const value = valueAt(piece, path);
  const label = `Add ${nounAt(guide, path)}`;
  const keys = Object.keys(isKeyed(value) ? value : {});
  const nameOf = (key: string): string => (field.keys ? wordAt(guide, path, key) : key);
  const add = (key: string | undefined): void => {
    if (key === undefined) return;
    if (!keys.includes(key)) edit(set([...path, key], starterOf(guide, entry, path)));
    focus([...path, key]);
  };
  const unused = field.keys?.filter((key) => !keys.includes(key));
  return (
    <div className={styles.tokens}>
      {keys.map((key) => (
        <div key={key} data-path={addressOf([...path, key])} className={styles.line}>
          <span aria-hidden>{nameOf(key)}</span>
          <Control field={entry} path={[...path, key]} label={nameOf(key)} />
          <Cross
            label={`Remove ${nameOf(key)}`}
            onPress={() => edit(removing(guide, piece, [...path, key]))}
          />
        </div>
      ))}
      {!unused && <NamePicker label={label} path={path} value="" onPick={add} />}
      {unused?.[0] && (
        <MenuButton
          label={label}
          className={styles.adder}
          items={() => unused.map((key) => ({ label: nameOf(key), choose: () => add(key) }))}
        />
      )}
    </div>
  );
}
