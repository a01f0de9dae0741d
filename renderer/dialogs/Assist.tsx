import type { ReactNode } from 'react';
import type { Spoiler } from '../../core/app/app.types';
import { titleOf } from '../../core/app/errands/tasks';
import { useSend } from '../app-context';
import { Button } from '../ui/Button';
import { Question } from './Question';

const WORDS: Record<Spoiler['way'], [doing: string, action: string]> = {
  study: ['Studying it', 'Study anyway'],
  branch: ['Playing on from an earlier move', 'Play on anyway'],
  copy: ['A copy', 'Copy anyway'],
  fork: ['Opening it as it was played elsewhere', 'Open anyway'],
  seed: ['Another game with its seed', 'Start anyway'],
};

export function Assist({ spoiler: { way, summary } }: { readonly spoiler: Spoiler }): ReactNode {
  const send = useSend();
  const [doing, action] = WORDS[way];
  return (
    <Question
      title="This makes the game assisted"
      cancel="Keep it unassisted"
      answers={
        <Button look="primary" once onPress={() => send({ type: 'confirm' })}>
          {action}
        </Button>
      }
    >
      <p>
        <b>{titleOf(summary)}</b> is not finished. {doing} can show you what lies ahead in it, so
        whatever it scores from here on counts as assisted. What it has scored so far stays as it
        is.
      </p>
    </Question>
  );
}
