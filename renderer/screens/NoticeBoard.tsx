import type { ReactNode } from 'react';
import Warning from '~icons/game-icons/hazard-sign';
import { useApp, useSend } from '../app-context';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Waiting } from '../ui/Waiting';
import styles from './NoticeBoard.module.css';

/** Takes room of its own under the screen, so that it never covers a game. */
export function NoticeBoard(): ReactNode {
  const send = useSend();
  const failure = useApp(({ context }) => context.savingFailure);
  const posted = useApp(({ context }) => context.notices);
  const work = useApp(({ context }) => context.work);
  const canStop = useApp((snapshot) => snapshot.matches({ errand: 'readingFiles' }));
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
      {work && (
        <div aria-live="off" className={classes(styles.notice, styles.late)}>
          <Waiting {...work} />
          {canStop && <Button onPress={() => send({ type: 'closeDialog' })}>Stop</Button>}
        </div>
      )}
      {posted.map(({ id, text, action }) => (
        <div key={id} className={styles.notice}>
          <p>{text}</p>
          {action && (
            <Button
              once
              look="primary"
              onPress={() => {
                send({ type: 'dismiss', id });
                send({ type: 'task', task: action.task });
              }}
            >
              {action.label}
            </Button>
          )}
          <Button once look="quiet" onPress={() => send({ type: 'dismiss', id })}>
            Dismiss
          </Button>
        </div>
      ))}
    </aside>
  );
}
