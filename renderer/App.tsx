import { lazy, Suspense, type ReactNode } from 'react';
import { useApp } from './app-context';
import styles from './App.module.css';
import { Dialogs } from './dialogs/Dialogs';
import { ModeScope } from './game/ModeScope';
import { usePad } from './input/gamepad/in-use';
import { NoticeBoard } from './screens/NoticeBoard';
import { Screen } from './screens/Screen';
import { Tooltips } from './ui/Tooltips';

const PadBar = lazy(() => import('./input/gamepad/PadBar'));

export function App(): ReactNode {
  const isBusy = useApp((snapshot) => snapshot.matches({ input: 'holding' }));
  const make = usePad((pad) => pad?.make);
  const isInPlay = useApp(
    (snapshot) => snapshot.matches({ screen: 'playing' }) && !snapshot.hasTag('covering'),
  );
  return (
    <ModeScope door={undefined}>
      <div className={styles.app} aria-busy={isBusy}>
        <Screen />
        <NoticeBoard />
        <Suspense>{make && <PadBar make={make} isInPlay={isInPlay} />}</Suspense>
        <Dialogs />
        <Tooltips />
      </div>
    </ModeScope>
  );
}
