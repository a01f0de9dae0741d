import { compact, isEqual } from 'es-toolkit';
import { memo, use, useEffect, type ReactNode } from 'react';
import Door from '~icons/game-icons/wooden-door';
import { COMMANDS, type Command } from '../../core/shortcuts';
import { useSend } from '../app-context';
import { Button } from '../ui/Button';
import type { Icon } from '../ui/icon';
import { KeymapContext, printedKey, shortcutOf } from '../ui/key-names';
import { MenuButton } from '../ui/MenuButton';
import styles from './Frame.module.css';
import { Surface } from './Surface';

interface CommandButtonProps {
  readonly command: Command;
  readonly icon: Icon;
  readonly label?: string;
  readonly unavailable?: boolean;
  readonly pressed?: boolean;
  readonly once?: boolean;
}

/** A button of the frame. Where room is short it drops its label. */
export const CommandButton = memo(function CommandButton(props: CommandButtonProps): ReactNode {
  const { command, icon, label = COMMANDS[command].label, unavailable, pressed, once } = props;
  const send = useSend();
  const key = command === 'hall' ? 'Escape' : shortcutOf(command);

  return (
    <Button
      look="quiet"
      icon={icon}
      keys={[key]}

      className={styles.command}
      unavailable={unavailable}
      once={once}
      aria-pressed={pressed}
      onPress={() => send({ type: 'input', intent: { type: command } })}
    >
      <span>{label}</span>
    </Button>
  );
});

/** Commands that need no button of their own, each with its shortcut. */
export const CommandMenu = memo(function CommandMenu({
  commands,
}: {
  readonly commands: readonly Command[];
}): ReactNode {
  const send = useSend();
  const keymap = use(KeymapContext);
  const items = () =>
    commands.map((command) => ({
      label: COMMANDS[command].label,
      shortcut: keymap.shown(compact([shortcutOf(command)])).map(printedKey)[0],
      choose: () => send({ type: 'input', intent: { type: command } }),
    }));
  return <MenuButton isQuiet label="Menu" items={items} />;
}, isEqual);

export function useWindowTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

interface FrameProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly hue?: number;
  /** Beside the way to the hall, and so as far as can be from `end`. */
  readonly start?: ReactNode;
  readonly end?: ReactNode;
  readonly children: ReactNode;
}

/** The bar and the playing area of every screen but the hall. */
export function Frame({ title, subtitle, hue, start, end, children }: FrameProps): ReactNode {
  useWindowTitle(`${title} – Emberhall`);
  return (
    <div className={styles.frame} style={{ '--hue': hue }}>
      <header className={styles.bar}>
        <div role="toolbar" aria-label="Commands" className={styles.buttons}>
          <CommandButton command="hall" icon={Door} />
          {start}
        </div>
        <div className={styles.title}>
          <h1>{title}</h1>
          {subtitle && <div className={styles.subtitle}>{subtitle}</div>}
        </div>
        {end && (
          <div role="toolbar" aria-label="More commands" className={styles.buttons}>
            {end}
          </div>
        )}
      </header>
      <main tabIndex={-1} aria-label={title} className={styles.main}>
        <Surface label={title}>{children}</Surface>
      </main>
    </div>
  );
}
