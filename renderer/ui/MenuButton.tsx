import { use, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import buttons from './Button.module.css';
import { classes } from './classes';
import { DialogHue } from './dialog-hue';
import fields from './fields.module.css';

interface MenuItem {
  readonly label: string;
  readonly help?: string | undefined;
  readonly shortcut?: string | undefined;
  readonly choose: () => void;
}

interface MenuButtonProps {
  readonly label: string;
  /** Its accessible name, where several on one page have the same label. */
  readonly name?: string;
  readonly className?: string;
  readonly isQuiet?: boolean;
  /** Asked for only once the menu is open. */
  readonly items: () => readonly MenuItem[];
}

function Items({ items }: Pick<MenuButtonProps, 'items'>): ReactNode {
  return (
    <Aria.Menu className={classes(fields.list)}>
      {items().map(({ label, help, shortcut, choose }, index) => (
        <Aria.MenuItem
          key={index}
          id={index}
          textValue={label}
          className={classes(fields.item)}
          onAction={choose}
        >
          <Aria.Text slot="label">{label}</Aria.Text>
          {shortcut && <Aria.Keyboard>{shortcut}</Aria.Keyboard>}
          {help && (
            <Aria.Text slot="description" elementType="small">
              {help}
            </Aria.Text>
          )}
        </Aria.MenuItem>
      ))}
    </Aria.Menu>
  );
}

export function MenuButton({ label, name, className, isQuiet, items }: MenuButtonProps): ReactNode {
  return (
    <Aria.MenuTrigger>
      <Aria.Button
        aria-label={name}
        className={classes(buttons.button, isQuiet && buttons.quiet, className)}
      >
        {label}
      </Aria.Button>
      <Aria.Popover className={classes(fields.popover)} style={{ '--hue': use(DialogHue) }}>
        <Items items={items} />
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}
