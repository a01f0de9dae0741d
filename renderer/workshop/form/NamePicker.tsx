import { use, useState, type KeyboardEvent, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import type { Path } from '../../../core/content/source';
import { folded } from '../../../core/game/words';
import { sortMadeAt } from '../../../core/workshop/changes';
import { namesFor, titleAt, type Named } from '../../../core/workshop/names';
import { classes } from '../../ui/classes';
import { DialogHue } from '../../ui/dialog-hue';
import fields from '../../ui/fields.module.css';
import styles from './form.module.css';
import { useSheet } from './sheet';

const MOST_OFFERED = 60;
const LONGEST_NAME = 60;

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
  const [made, name] = [sortMadeAt(guide, path)?.noun, typed?.trim() ?? ''];

  const offered = (): Named[] => {
    const all = namesFor(guide, piece, path);
    const like = all.filter((each) => folded(each.title).includes(folded(name)));
    const isNew = made && name && !like.some((each) => folded(each.title) === folded(name));
    const unique = [...new Map(like.map((each) => [each.id, each])).values()].slice(
      0,
      MOST_OFFERED,
    );
    const fresh = isNew && !unique.some(({ id }) => id === name);
    return fresh ? [...unique, { id: name, title: `New ${made}: ${name}` }] : unique;
  };
  const pick = (picked: string): void => {
    setTyped(undefined);
    if (picked !== value && picked !== title) onPick(picked || undefined);
  };
  const commit = (): void => {
    if (typed !== undefined) pick(name);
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
        maxLength={LONGEST_NAME}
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
