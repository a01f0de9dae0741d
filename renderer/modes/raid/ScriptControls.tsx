import { useState, type ReactNode } from 'react';
import Next from '~icons/game-icons/next-button';
import Pause from '~icons/game-icons/pause-button';
import Play from '~icons/game-icons/play-button';
import { scriptedMove } from '../../../core/modes/raid/player-script';
import { useTable } from '../../table/table';
import { Button } from '../../ui/Button';
import { useKeys } from '../../ui/keys';
import { useTicking } from '../../ui/ticking';
import type { RaidGame } from './aim';
import styles from './Orders.module.css';

const STEP_MS = { slow: 700, fast: 40 };

/** Lets the player script play, for a scenario that has one. */
export function ScriptControls({ game }: { readonly game: RaidGame }): ReactNode {
  const { play, isPaused } = useTable();
  const [isPlaying, setPlaying] = useState(false);
  const [isFast, setFast] = useState(false);
  const [seenCursor, setSeenCursor] = useState(game.cursor);
  const move = scriptedMove(game.position, game.setup.content);
  // An undo takes the battle back into the player's hands.
  if (game.cursor !== seenCursor) {
    setSeenCursor(game.cursor);
    if (game.cursor < seenCursor) setPlaying(false);
  }

  const advance = (): void => {
    if (move) play(move);
  };
  const isRunning = isPlaying && !isPaused && move !== undefined;
  useTicking(isRunning, isFast ? STEP_MS.fast : STEP_MS.slow, advance);

  const toggle = (): void => setPlaying(!isPlaying);
  const togglePace = (): void => setFast(!isFast);
  const step = (): void => {
    setPlaying(false);
    advance();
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
    <div role="group" aria-label="Player script" className={styles.repeats}>
      <Button icon={isPlaying ? Pause : Play} keys={['p']} onPress={toggle}>
        {isPlaying ? 'Pause' : 'Play script'}
      </Button>
      <Button icon={Next} keys={['s']} onPress={step}>
        Step
      </Button>
      <Button keys={['f']} aria-pressed={isFast} onPress={togglePace}>
        Fast
      </Button>
    </div>
  );
}
