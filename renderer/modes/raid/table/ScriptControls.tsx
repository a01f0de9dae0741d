import { useState, type ReactNode } from 'react';
import Next from '~icons/game-icons/next-button';
import Pause from '~icons/game-icons/pause-button';
import Play from '~icons/game-icons/play-button';
import { scriptedMove } from '../../../../core/modes/raid/classic/player-script';
import { useGame, useSession, useSessionActor } from '../../../game/game-context';
import { useKeys } from '../../../input/keys';
import { Button, ButtonRow } from '../../../ui/Button';
import type { RaidGame } from './aim';

const PAUSE_MS = { slow: 700, fast: 40 };

/** Lets the player script play, for a scenario that has one. */
export function ScriptControls({ game }: { readonly game: RaidGame }): ReactNode {
  const { play } = useGame();
  const session = useSessionActor();
  const isPlaying = useSession(({ context }) => context.driver?.kind === 'script');
  const [isFast, setFast] = useState(false);
  const move = scriptedMove(game.position, game.setup.content);

  const run = (fast: boolean): void =>
    session.send({
      type: 'drive',
      driver: { kind: 'script', pauseMs: PAUSE_MS[fast ? 'fast' : 'slow'] },
    });
  const pause = (): void => session.send({ type: 'takeOver' });
  const toggle = (): void => (isPlaying ? pause() : run(isFast));
  const togglePace = (): void => {
    setFast(!isFast);
    if (isPlaying) run(!isFast);
  };
  const step = (): void => {
    pause();
    if (move) play(move);
  };
  useKeys(
    move
      ? [
          { keys: ['p'], press: toggle },
          { keys: ['s'], press: step },
          { keys: ['f'], press: togglePace },
        ]
      : [],
  );
  if (!move) return null;
  return (
    <ButtonRow role="toolbar" aria-label="Player script">
      <Button icon={isPlaying ? Pause : Play} keys={['p']} onPress={toggle}>
        {isPlaying ? 'Pause' : 'Play script'}
      </Button>
      <Button icon={Next} keys={['s']} onPress={step}>
        Step
      </Button>
      <Button keys={['f']} aria-pressed={isFast} onPress={togglePace}>
        Fast
      </Button>
    </ButtonRow>
  );
}
