import type { ReactNode } from 'react';
import Warning from '~icons/game-icons/hazard-sign';
import { Button } from '../ui/Button';
import styles from './NoticeBoard.module.css';
import { dismiss, notices, savingFailure } from './notices';
import { useSignal } from './signal';

/** Takes room of its own under the screen, so that it never covers a game. */
export function NoticeBoard(): ReactNode {
  const failure = useSignal(savingFailure);
  const posted = useSignal(notices);
  return (
    <aside aria-label="Notices" aria-live="polite" className={styles.board}>
      {failure && (
        <div role="alert" className={styles.notice}>
          <Warning aria-hidden />
          <p>
            <b>Your game is not being saved</b>, because {failure}. Play on: it will be saved as
            soon as it can be.
          </p>
        </div>
      )}
      {posted.map((notice) => (
        <div key={notice.id} className={styles.notice}>
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              look="primary"
              onPress={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button look="quiet" onPress={() => dismiss(notice)}>
            Dismiss
          </Button>
        </div>
      ))}
    </aside>
  );
}
