import type { ReactNode } from 'react';
import type { Move } from '../../../core/game/setup';
import { bestSoFar } from '../../../core/records/scores';
import { useScores } from '../../app-context';
import { GameContext, type GameOnScreen } from '../../game/game-context';
import { ModeScope } from '../../game/ModeScope';
import { findDoor, presentationOf } from '../../modes/registry';

type GameScreenProps = Omit<GameOnScreen, 'play' | 'best'> & Partial<Pick<GameOnScreen, 'play'>>;

/** A mode's own screen, with all that its parts may ask for. */
export function GameScreen(props: GameScreenProps): ReactNode {
  const { session, game } = props;
  const presentation = presentationOf(game);
  const door = findDoor(game.mode.id);
  const scores = useScores();
  const best = bestSoFar(scores, game);
  const play = props.play ?? ((move: Move): void => session?.send({ type: 'move', move }));
  return (
    <GameContext value={{ ...props, best, play }}>
      <ModeScope door={door}>
        <presentation.Screen game={game} play={play} />
      </ModeScope>
    </GameContext>
  );
}
