import type { ReactNode } from 'react';
import { useSend } from '../app-context';
import { Button, ButtonRow } from '../ui/Button';
import { Dialog } from './Dialog';
import styles from './dialogs.module.css';

interface QuestionProps {
  readonly title: string;
  /** The answer that changes nothing. It has the focus, so that a stray Enter does no harm. */
  readonly cancel: string;
  readonly answers: ReactNode;
  readonly children: ReactNode;
}

/** Asked before something that cannot be undone. */
export function Question({ title, cancel, answers, children }: QuestionProps): ReactNode {
  const send = useSend();
  return (
    <Dialog title={title} isQuestion>
      {children}
      <ButtonRow className={styles.answers}>
        <Button once autoFocus keys={['Escape']} onPress={() => send({ type: 'closeDialog' })}>
          {cancel}
        </Button>
        {answers}
      </ButtonRow>
    </Dialog>
  );
}
