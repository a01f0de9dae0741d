import type { ReactNode } from 'react';
import { titleOf } from '../../core/app/errands/tasks';
import type { Summary } from '../../core/game/saves/save';
import { counted } from '../../core/game/words';
import { useSend } from '../app-context';
import { Button } from '../ui/Button';
import { Question } from './Question';

export function Remove({ games }: { readonly games: readonly Summary[] }): ReactNode {
  const send = useSend();
  const only = games.length === 1 ? games[0] : undefined;
  return (
    <Question
      title="Remove for good?"
      cancel={only ? 'Keep it' : 'Keep them'}
      answers={
        <Button once look="primary" onPress={() => send({ type: 'confirm' })}>
          Remove {counted(games.length, 'game')}
        </Button>
      }
    >
      <p>
        <b>{only ? titleOf(only) : counted(games.length, 'deleted game')}</b>
        {only && ` (${only.overview.description})`} will be erased, and cannot be restored. Your
        scores stay as they are.
      </p>
    </Question>
  );
}
