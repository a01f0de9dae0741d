import type { ReactNode } from 'react';
import { CLOSING_CHOICES, unsavedWarning } from '../../core/unsaved';
import { useSend } from '../app-context';
import { Button } from '../ui/Button';
import { Question } from './Question';

export function Unsaved({ cause }: { readonly cause: string }): ReactNode {
  const send = useSend();
  const { message, detail } = unsavedWarning(cause);
  return (
    <Question
      title={message}
      cancel={CLOSING_CHOICES.keepPlaying}
      answers={
        <>
          <Button once onPress={() => send({ type: 'confirm' })}>
            {CLOSING_CHOICES.closeAnyway}
          </Button>
          <Button
            once
            look="primary"
            onPress={() => send({ type: 'chore', chore: { type: 'backUpAndClose' } })}
          >
            {CLOSING_CHOICES.exportAndClose}
          </Button>
        </>
      }
    >
      <p>{detail}</p>
    </Question>
  );
}
