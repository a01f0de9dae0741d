import { use, useState, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { folded } from '../../../core/game/words';
import { classes } from '../../ui/classes';
import { DialogHue } from '../../ui/dialog-hue';
import { TextField } from '../../ui/fields';
import fields from '../../ui/fields.module.css';
import type { Icon } from '../../ui/icon';
import styles from './form.module.css';

interface GalleryProps {
  readonly label: string;
  readonly pictures: ReadonlyMap<string, Icon>;
  readonly value: string;
  readonly onPick: (name: string) => void;
}

function Wall({ label, pictures, value, onPick }: GalleryProps): ReactNode {
  const [sought, setSought] = useState('');
  const found = [...pictures].filter(([name]) => name.includes(folded(sought)));
  return (
    <>
      <TextField
        label="Find a picture"
        placeholder="Find a picture"
        hideLabel
        autoFocus
        value={sought}
        onChange={setSought}
      />
      <Aria.ListBox
        aria-label={label}
        layout="grid"
        className={classes(styles.wall)}
        onAction={(name) => onPick(String(name))}
        renderEmptyState={() => 'None is called that.'}
      >
        {found.map(([name, Picture]) => (
          <Aria.ListBoxItem
            key={name}
            id={name}
            textValue={name}
            className={classes(styles.picture, name === value && styles.chosen)}
          >
            <Picture aria-hidden />
            {name}
          </Aria.ListBoxItem>
        ))}
      </Aria.ListBox>
    </>
  );
}

export function Gallery(props: GalleryProps): ReactNode {
  const { label, pictures, value, onPick } = props;
  const chosen = { picture: pictures.get(value) };
  return (
    <Aria.DialogTrigger>
      <Aria.Button
        data-control
        aria-label={`${label}: ${value || 'the usual'}`}
        className={classes(fields.select, styles.framed)}
      >
        {chosen.picture && <chosen.picture aria-hidden />}
        <span>{value || 'The usual'}</span>
      </Aria.Button>
      <Aria.Popover className={classes(fields.popover)} style={{ '--hue': use(DialogHue) }}>
        <Aria.Dialog aria-label="Pictures" className={classes(styles.gallery)}>
          {({ close }) => (
            <Wall
              {...props}
              onPick={(name) => {
                onPick(name);
                close();
              }}
            />
          )}
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DialogTrigger>
  );
}
