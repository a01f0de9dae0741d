import type { ReactNode } from 'react';
import styles from './App.module.css';
import { useApp } from './app-context';
import { Dialogs } from './dialogs/Dialogs';
import { KeyScope } from './input/KeyScope';
import { NoticeBoard } from './screens/NoticeBoard';
import { Screen } from './screens/Screen';
import { Surface } from './screens/Surface';

export function App(): ReactNode {
  const isBusy = useApp((snapshot) => snapshot.matches({ input: 'holding' }));
  return (
    <KeyScope>
      <div className={styles.app} aria-busy={isBusy}>
        <Surface>
          <Screen />
        </Surface>
        <NoticeBoard />
        <Dialogs />
      </div>
    </KeyScope>
  );
}
