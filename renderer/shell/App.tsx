import { useEffect, type ReactNode } from 'react';
import { useApp } from './actor';
import styles from './App.module.css';
import type * as Beyond from './Beyond';
import { Hall } from './hall/Hall';
import { NoticeBoard } from './NoticeBoard';
import { dismissPassing } from './notices';

/** Until `beyond` has loaded, the hall stays in view: what is chosen in it is shown then. */
export function App({ beyond }: { readonly beyond?: typeof Beyond }): ReactNode {
  const state = useApp(({ value }) => value);
  const gameId = useApp(({ context }) => context.game?.id);
  useEffect(dismissPassing, [state, gameId]);
  return (
    <div className={styles.app} aria-busy={!beyond}>
      {state === 'hall' || !beyond ? <Hall /> : <beyond.Screen />}
      <NoticeBoard />
      {beyond && <beyond.Dialogs />}
    </div>
  );
}
