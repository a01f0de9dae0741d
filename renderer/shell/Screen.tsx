import { useEffect, type ReactNode } from 'react';
import { useApp } from './actor';
import { Play } from './game/Play';
import { Replay } from './game/Replay';
import { Library } from './library/Library';
import { dismissPassing } from './notices';
import { Scores } from './scores/Scores';

/** Any screen but the hall. */
export function Screen(): ReactNode {
  const state = useApp(({ value }) => value);
  const game = useApp(({ context }) => context.game);
  useEffect(dismissPassing, [state, game?.id]);
  if (state === 'hall') return null;
  if (!game) return state === 'library' ? <Library /> : <Scores />;
  return state === 'replay' ? (
    <Replay key={game.id} game={game} />
  ) : (
    <Play key={game.id} game={game} />
  );
}
