import { lazy, Suspense, type ReactNode } from 'react';
import styles from './App.module.css';
import { useApp } from './app-context';
import { Dialogs } from './dialogs/Dialogs';
import { usePad } from './input/gamepad/in-use';
import { KeyScope } from './input/KeyScope';
import { NoticeBoard } from './screens/NoticeBoard';
import { Screen } from './screens/Screen';

const PadBar = lazy(() => import('./input/gamepad/PadBar'));

export function App(): ReactNode {
  const isBusy = useApp((snapshot) => snapshot.matches({ input: 'holding' }));
  const make = usePad((pad) => pad?.make);
  const isInPlay = useApp(
    (snapshot) => snapshot.matches({ screen: 'playing' }) && !snapshot.hasTag('covering'),
  );
  return (
    <KeyScope>
      <div className={styles.app} aria-busy={isBusy}>
        <Screen />
        <NoticeBoard />
        <Suspense>{make && <PadBar make={make} isInPlay={isInPlay} />}</Suspense>
        <Dialogs />
      </div>
    </KeyScope>
  );
}
