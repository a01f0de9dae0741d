import type { ReactNode } from 'react';
import type { Path } from '../../../core/content/source';
import { picturing, referring } from '../../../core/workshop/changes';
import type { Scalar } from '../../../core/workshop/fields';
import { hintAt, wordAt } from '../../../core/workshop/guide';
import { membersOf } from '../../../core/workshop/names';
import { set } from '../../../core/workshop/text/edits';
import { isSamePath, scalarOf, sortOf, valueAt } from '../../../core/workshop/values';
import { pictureFrom } from '../../table/own-picture';
import { SwitchField } from '../../ui/fields';
import { SelectField } from '../../ui/SelectField';
import { GALLERIES } from '../pictures';
import styles from './form.module.css';
import { Gallery } from './Gallery';
import { NameInput, NumberInput, TextInput } from './inputs';
import { NamePicker } from './NamePicker';
import { PictureFile } from './PictureFile';
import { useSheet } from './sheet';

interface ControlProps {
  readonly field: Scalar;
  readonly path: Path;
  readonly label: string;
  /** What emptying it does, if not leave it there as empty text. */
  readonly onEmpty?: (() => void) | undefined;
}

/** The control for one value. */
export function Control({ field, path, label, onEmpty }: ControlProps): ReactNode {
  const { guide, piece, thing, edit, pick } = useSheet();
  const { names, gallery = '' } = hintAt(guide, path);
  const value = scalarOf(valueAt(piece, path));
  const onChange = (next: string | undefined): void =>
    next === undefined && onEmpty ? onEmpty() : edit(set(path, next ?? ''));
  switch (field.kind) {
    case 'number':
      return <NumberInput label={label} field={field} value={value} onChange={onChange} />;
    case 'flag':
      return (
        <SwitchField
          label={label}
          value={/^(true|yes)$/i.test(value)}
          onChange={(isOn) => onChange(String(isOn))}
        />
      );
    case 'word': {
      const pictures = GALLERIES[gallery];
      if (pictures)
        return <Gallery label={label} pictures={pictures} value={value} onPick={onChange} />;
      return (
        <SelectField
          hideLabel
          label={label}
          value={value || scalarOf(field.fallback)}
          options={field.words.map((word) => ({ value: word, label: wordAt(guide, path, word) }))}
          onChange={(word) => (pick ? pick(path, word) : onChange(word))}
        />
      );
    }
    case 'text': {
      const isKey = (key?: string): boolean =>
        !!thing && isSamePath(path, [...thing.path, key ?? '']);
      if (thing && (isKey(thing.sort.id) || (isKey(thing.sort.title) && value === thing.id))) {
        return <NameInput label={label} thing={thing} />;
      }
      if (sortOf(path) === 'pictures.data') {
        const shown = { picture: pictureFrom(value) };
        return (
          <>
            {shown.picture && <shown.picture aria-hidden className={styles.preview} />}
            <PictureFile onPick={(_name, data) => onChange(data)} />
          </>
        );
      }
      if (!names) {
        const isStarter =
          value === valueAt(hintAt(guide, path.slice(0, -1)).starter, path.slice(-1));
        return (
          <TextInput
            label={label}
            field={field}
            value={value}
            isStarter={isStarter}
            onChange={onChange}
          />
        );
      }
      const onPick = (name: string | undefined): void =>
        name === undefined ? onChange(name) : edit(...referring(guide, piece, path, name));
      return (
        <>
          {(names !== 'picture' || membersOf(guide, piece, names).length > 0) && (
            <NamePicker
              label={label}
              path={path}
              value={value}
              onPick={onPick}
              fallback={field.fallback}
            />
          )}
          {names === 'picture' && (
            <PictureFile
              onPick={(name, data) => edit(...picturing(guide, piece, path, name, data))}
            />
          )}
        </>
      );
    }
  }
}
