import type { ReactNode } from 'react';
import { CLOSING_CHOICES, unsavedWarning } from '../../core/unsaved';
import { useApp, useSend } from '../app-context';
import { Button } from '../ui/Button';
import { Question } from './Question';

export function Unsaved(): ReactNode {
  const send = useSend();
  const { message, detail } = unsavedWarning(useApp(({ context }) => context.savingFailure ?? ''));
  return (
    <Question
      title={message}
      cancel={CLOSING_CHOICES.keepPlaying}
      answers={
        <>
          <Button once onPress={() => send({ type: 'closeAnyway' })}>
            {CLOSING_CHOICES.closeAnyway}
          </Button>
          <Button once look="primary" onPress={() => send({ type: 'backUpAndClose' })}>
            {CLOSING_CHOICES.exportAndClose}
          </Button>
        </>
      }
    >
      <p>{detail}</p>
    </Question>
  );
}
