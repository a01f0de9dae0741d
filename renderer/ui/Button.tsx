import { compact } from 'es-toolkit';
import { use, type ComponentProps, type ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import type { Icon } from './icon';
import { KeymapContext, printedKey, useKeyShortcuts, useShownKeys } from './key-names';

/** The key of an action, named by its usual key or keys. */
export function KeyCap({
  name,
  className,
}: {
  name: string | readonly (string | undefined)[];
  className?: string | undefined;
}): ReactNode {
  const key = use(KeymapContext).drawn([name].flat().filter((usual) => usual !== undefined));
  // Drawn by CSS, so that a button's text and name are its label alone.
  return (
    key && <kbd className={classes(styles.key, className)} data-key={printedKey(key)} aria-hidden />
  );
}

interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled' | 'onClick'> {
  readonly look?: 'plain' | 'primary' | 'quiet' | 'link';
  readonly icon?: Icon;
  /** Announced and in its tooltip, but bound elsewhere: with `useKeys`, or as a command. */
  readonly keys?: readonly (string | undefined)[];
  /** What it does, for its tooltip. */
  readonly about?: string;
  /** Unlike a disabled button, it keeps the focus. */
  readonly unavailable?: boolean;
  /** Ignores the second click of a double click, which may have been meant for another button. */
  readonly once?: boolean;
  readonly onPress?: () => void;
}

export function Button(props: ButtonProps): ReactNode {
  const {
    look = 'plain',
    icon: Art,
    keys,
    about,
    unavailable,
    once,
    onPress,
    children,
    ...rest
  } = props;
  const shortcuts = useKeyShortcuts(keys ?? []);
  const [key] = useShownKeys(keys ?? []);
  return (
    <button
      type="button"
      data-tip={compact([about, key && `Key: ${printedKey(key)}`]).join('. ') || undefined}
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
      {keys && <KeyCap name={keys} className={styles.forPad} />}
    </button>
  );
}

/** Buttons side by side, wrapping when there is no room. */
export function ButtonRow({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div {...rest} className={classes(styles.row, className)} />;
}
