import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import type { Icon } from './icon';
import { printedKey, spokenKey } from './key-names';

export function KeyCap({ name }: { name: string }): ReactNode {
  // Drawn by CSS, so that a button's text and name are its label alone.
  return <kbd className={styles.key} data-key={printedKey(name)} aria-hidden />;
}

interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled' | 'onClick'> {
  readonly look?: 'plain' | 'primary' | 'quiet';
  readonly icon?: Icon;
  /** Shown and announced, but bound elsewhere: with `useKeys`, or as a command. */
  readonly keys?: readonly (string | undefined)[];
  /** Unlike a disabled button, it keeps the focus. */
  readonly unavailable?: boolean;
  /** Ignores the second click of a double click, which may have been meant for another button. */
  readonly once?: boolean;
  readonly onPress?: () => void;
}

export function Button(props: ButtonProps): ReactNode {
  const { look = 'plain', icon: Art, keys, unavailable, once, onPress, children, ...rest } = props;
  const names = keys?.filter((key) => key !== undefined) ?? [];
  return (
    <button
      type="button"
      {...rest}
      className={classes(styles.button, styles[look], rest.className)}
      aria-disabled={unavailable || undefined}
      aria-keyshortcuts={names.map(spokenKey).join(' ') || undefined}
      onClick={(event) =>
        unavailable || (once && event.detail > 1) ? event.preventDefault() : onPress?.()
      }
    >
      {Art && <Art aria-hidden />}
      {children}
      {names[0] && <KeyCap name={names[0]} />}
    </button>
  );
}

/** Buttons side by side, wrapping when there is no room. */
export function ButtonRow({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div {...rest} className={classes(styles.row, className)} />;
}
