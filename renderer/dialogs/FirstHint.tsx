import type { ReactNode } from 'react';
import { useSend } from '../app-context';
import { Button } from '../ui/Button';
import { Question } from './Question';

export function FirstHint(): ReactNode {
  const send = useSend();
  return (
    <Question
      title="A hint makes the game assisted"
      cancel="Keep it unassisted"
      answers={
        <Button look="primary" once onPress={() => send({ type: 'confirm' })}>
          Ask the coach
        </Button>
      }
    >
      <p>
        What you have scored so far stands. What you score from the first hint on still counts, wins
        too, but is marked <b>assisted</b> and kept beside your own best. Where there is luck, an
        undo does the same. A puzzle with a hint leaves your rating as it is.
      </p>
      <p>
        Studying a game once it is over costs nothing. Once you ask the coach, you will not be asked
        this again.
      </p>
    </Question>
  );
}
