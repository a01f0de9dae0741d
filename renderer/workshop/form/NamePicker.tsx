import { use, useState, type KeyboardEvent, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import type { Path } from '../../../core/content/source';
import { folded } from '../../../core/game/words';
import { sortMadeAt, suggestions } from '../../../core/workshop/changes';
import { hintAt } from '../../../core/workshop/guide';
import { titleAt, type Named } from '../../../core/workshop/names';
import { classes } from '../../ui/classes';
import { DialogHue } from '../../ui/dialog-hue';
import fields from '../../ui/fields.module.css';
import styles from './form.module.css';
import { useSheet } from './sheet';

const MOST_OFFERED = 60;

interface NamePickerProps {
  readonly label: string;
  readonly path: Path;
  /** Empty for a picker that adds to a list. */
  readonly value: string;
  readonly fallback?: unknown;
  /** Given nothing when the field is emptied. */
  readonly onPick: (name: string | undefined) => void;
}

/** Picks a room, an item or the like, or takes the name of a new one. */
export function NamePicker({ label, path, value, fallback, onPick }: NamePickerProps): ReactNode {
  const { guide, piece } = useSheet();
  const [typed, setTyped] = useState<string>();
  const [hasFocus, setFocus] = useState(false);
  const title = titleAt(guide, piece, path, value);
  const name = typed?.trim() ?? '';
  const { names } = hintAt(guide, path);
  // A name that is no thing's, such as a mark, is made by being used.
  const isOfThings = guide.sorts.some(({ noun, family }) => names === noun || names === family);
  const made = isOfThings ? sortMadeAt(guide, path)?.noun : names;

  const offered = (): Named[] => {
    const like = suggestions(guide, piece, path, name).slice(0, MOST_OFFERED);
    const isKnown = like.some((each) => [each.id, each.title].map(folded).includes(folded(name)));
    return made && name && !isKnown ? [...like, { id: name, title: `New ${made}: ${name}` }] : like;
  };
  const pick = (picked: string): void => {
    setTyped(undefined);
    if (picked !== value && picked !== title) onPick(picked || undefined);
  };
  const commit = (): void => {
    if (typed !== undefined) pick(name && (offered()[0]?.id ?? name));
  };
  const onKeyDownCapture = ({ key, currentTarget }: KeyboardEvent): void => {
    if (key === 'Escape') setTyped(undefined);
    if (key === 'Enter' && !currentTarget.hasAttribute('aria-activedescendant')) commit();
  };
  const hint = made ? `Choose, or name a new ${made}` : 'Choose, or type a name';
  return (
    <Aria.ComboBox
      aria-label={label}
      className={classes(styles.picker)}
      allowsCustomValue
      allowsEmptyCollection={typed === undefined}
      items={hasFocus ? offered() : []}
      value={null}
      onChange={(key) => key !== null && pick(String(key))}
      inputValue={typed ?? title}
      onInputChange={setTyped}
      onFocusChange={setFocus}
      onBlur={commit}
    >
      <Aria.Input
        className={classes(fields.input)}
        placeholder={typeof fallback === 'string' ? fallback : hint}
        onKeyDownCapture={onKeyDownCapture}
      />
      <Aria.Button className={classes(styles.opener)} />
      <Aria.Popover className={classes(fields.popover)} style={{ '--hue': use(DialogHue) }}>
        <Aria.ListBox
          className={classes(fields.list)}
          renderEmptyState={() => 'None yet. Type a name.'}
        >
          {(each: Named) => (
            <Aria.ListBoxItem id={each.id} className={classes(fields.item)}>
              {each.title}
            </Aria.ListBoxItem>
          )}
        </Aria.ListBox>
      </Aria.Popover>
    </Aria.ComboBox>
  );
}
