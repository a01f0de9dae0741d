import type { ReactNode } from 'react';
import type { Move } from '../../../core/game/mode';
import { bestOf } from '../../../core/game/scores';
import { useApp } from '../../app-context';
import { GameContext, type GameOnScreen } from '../../game/game-context';
import { screensOf } from '../../modes/registry';

/** A mode's own screen, with all that its parts may ask for. */
export function GameScreen(props: Omit<GameOnScreen, 'play' | 'best'>): ReactNode {
  const { session, game } = props;
  const screens = screensOf(game.mode.id);
  const scores = useApp(({ context }) => context.scores);
  const best = bestOf(scores, { mode: game.mode.id, variant: game.mode.variant(game.setup) });
  const play = (move: Move): void => session.send({ type: 'move', move });
  return (
    <GameContext value={{ ...props, best, play }}>
      <screens.Screen game={game} play={play} />
    </GameContext>
  );
}
