// All that lies beyond the hall, which is most of the page's code.
import type { ReactNode } from 'react';
import { useApp } from './actor';
import { Play } from './game/Play';
import { Replay } from './game/Replay';
import { Library } from './library/Library';
import { Scores } from './scores/Scores';

export { Dialogs } from './dialogs/Dialogs';

export function Screen(): ReactNode {
  const state = useApp(({ value }) => value);
  const game = useApp(({ context }) => context.game);
  if (!game) return state === 'library' ? <Library /> : <Scores />;
  return state === 'replay' ? (
    <Replay key={game.id} game={game} />
  ) : (
    <Play key={game.id} game={game} />
  );
}
