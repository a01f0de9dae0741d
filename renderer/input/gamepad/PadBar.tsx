import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useApp } from '../../app-context';
import { buttonFor, type Deed, type Make } from './buttons';
import { usePad } from './in-use';
import { LETTERS, LETTERS_IN_ROW } from './letters';
import styles from './PadBar.module.css';

type Legend = readonly (readonly [deeds: readonly Deed[], does: string])[];

const ANYWHERE: Legend = [
  [['press'], 'Press'],
  [['back'], 'Back'],
  [['previous', 'next'], 'Previous, next'],
  [['help'], 'Help'],
  [['settings'], 'Settings'],
];
const IN_PLAY: Legend = [
  [['undo'], 'Undo'],
  [['redo'], 'Redo'],
  [['coach'], 'Hint'],
];
const TYPING: Legend = [
  [['press'], 'Type'],
  [['redo'], 'Capital'],
  [['undo'], 'Erase'],
  [['settings'], 'Enter'],
  [['back'], 'Close'],
];

interface PadBarProps {
  readonly make: Make;
  readonly isInPlay: boolean;
}

/** What the buttons do, and the letters to pick from. It stays in view below a dialog. */
export default function PadBar({ make, isInPlay }: PadBarProps): ReactNode {
  const chosen = usePad((pad) => pad?.letter);
  const buttons = useApp(({ context }) => context.settings.padButtons);
  const isTyping = chosen !== undefined;
  const legend = isTyping ? TYPING : [...ANYWHERE, ...(isInPlay ? IN_PLAY : [])];
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const resizes = new ResizeObserver(() =>
      style.setProperty('--pad-bar', `${bar.current?.offsetHeight ?? 0}px`),
    );
    if (bar.current) resizes.observe(bar.current);
    return () => {
      resizes.disconnect();
      style.removeProperty('--pad-bar');
    };
  }, []);
  return (
    <aside ref={bar} aria-label="Gamepad" className={styles.bar}>
      {isTyping && (
        <>
          <div aria-hidden className={styles.letters} style={{ '--columns': LETTERS_IN_ROW }}>
            {LETTERS.map((letter, place) => (
              <span key={letter} data-chosen={place === chosen || undefined}>
                {letter === ' ' ? '␣' : letter}
              </span>
            ))}
          </div>
          <p role="status" className="visually-hidden">
            {LETTERS[chosen]?.replace(' ', 'space')}
          </p>
        </>
      )}
      <ul className={styles.legend}>
        <li>
          <kbd>Stick</kbd> Choose
        </li>
        {legend
          .filter(([deeds]) => deeds.every((deed) => buttonFor(deed, make, buttons)))
          .map(([deeds, does]) => (
            <li key={does}>
              {deeds.map((deed) => (
                <kbd key={deed}>{buttonFor(deed, make, buttons)}</kbd>
              ))}{' '}
              {does}
            </li>
          ))}
      </ul>
    </aside>
  );
}
