import { use, type ComponentProps, type ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import type { Icon } from './icon';
import { KeymapContext, printedKey, useKeyShortcuts } from './key-names';

/** The key of an action, named by its usual key or keys. */
export function KeyCap({ name }: { name: string | readonly (string | undefined)[] }): ReactNode {
  const key = use(KeymapContext).drawn([name].flat().filter((usual) => usual !== undefined));
  // Drawn by CSS, so that a button's text and name are its label alone.
  return key && <kbd className={styles.key} data-key={printedKey(key)} aria-hidden />;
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
  const shortcuts = useKeyShortcuts(keys ?? []);
  return (
    <button
      type="button"
      {...rest}
      className={classes(styles.button, styles[look], rest.className)}
      aria-disabled={unavailable || undefined}
      aria-keyshortcuts={shortcuts}
      onClick={(event) =>
        unavailable || (once && event.detail > 1) ? event.preventDefault() : onPress?.()
      }
    >
      {Art && <Art aria-hidden />}
      {children}
      {keys && <KeyCap name={keys} />}
    </button>
  );
}

/** Buttons side by side, wrapping when there is no room. */
export function ButtonRow({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div {...rest} className={classes(styles.row, className)} />;
}
