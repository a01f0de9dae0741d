import type { ReactNode } from 'react';
import styles from './App.module.css';
import type * as Beyond from './Beyond';
import { Hall } from './hall/Hall';
import { hallRecords } from './hall/records';
import { NoticeBoard } from './NoticeBoard';
import { useSignal } from './signal';

export function App({ beyond }: { readonly beyond?: typeof Beyond }): ReactNode {
  const records = useSignal(hallRecords);
  return (
    <div className={styles.app} aria-busy={!beyond}>
      {records && <Hall records={records} />}
      {beyond && <beyond.Screen />}
      <NoticeBoard />
      {beyond && <beyond.Dialogs />}
    </div>
  );
}
