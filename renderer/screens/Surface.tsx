import type { ReactNode } from 'react';
import type { ScreenName } from '../../core/app/app.types';
import { useApp } from '../app-context';
import styles from './Surface.module.css';

/** The screens that are played with plain keys. Any other is a document, to be read. */
const PLAYED: Partial<Record<ScreenName, string>> = {
  hall: 'Hall',
  playing: 'Game',
  study: 'Study',
  practice: 'Practice',
};

/**
 * In a document a screen reader keeps letters and digits for itself; in an application it passes
 * them on. Orca notices only when the focus is on the application itself or in a toolbar, which
 * is why the buttons of these screens stand in toolbars.
 */
export function Surface({ children }: { readonly children: ReactNode }): ReactNode {
  const shown = useApp(({ context }) => context.shown);
  const label = shown && PLAYED[shown];
  return (
    <div
      key={shown}
      className={styles.surface}
      {...(label && { role: 'application', 'aria-label': label, tabIndex: -1 })}
    >
      {children}
    </div>
  );
}
