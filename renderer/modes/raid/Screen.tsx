import { useMemo, type ReactNode } from 'react';
import { exampleCommand } from '../../../core/modes/raid/classic/commands';
import { bossesNextTurn } from '../../../core/modes/raid/classic/foresight';
import type { Happening, Options, Position } from '../../../core/modes/raid/classic/position';
import { rosterOf } from '../../../core/modes/raid/classic/roster';
import type { Scenario } from '../../../core/modes/raid/content/scenario';
import { useGame } from '../../game/game-context';
import { GameLayout } from '../../game/GameLayout';
import type { ScreenProps } from '../../game/mode-screens';
import { useAim } from './aim';
import { Battlefield } from './Battlefield';
import { Frames } from './Frames';
import { Heading } from './Heading';
import { Briefing, Orders } from './Orders';
import styles from './Screen.module.css';
import { ScriptControls } from './ScriptControls';

export function Screen({
  game,
  play,
}: ScreenProps<Options, Scenario, Position, Happening>): ReactNode {
  const { session } = useGame();
  const aim = useAim(game);
  const { position, setup } = game;
  const { phase } = position;
  const forecast = useMemo(
    () => bossesNextTurn(position, rosterOf(setup.content)),
    [position, setup],
  );
  const field = { game, play, forecast, moves: aim.moves };

  return (
    <GameLayout
      typingExample={phase === 'choosing' ? exampleCommand(position, setup.content) : 'yes'}
      // Older saves hold the terminal's table of everyone's state, which the frames show.
      untold="status"
      stage={
        <div className={styles.stage}>
          <Frames side="bosses" {...field} />
          <Battlefield game={game} />
        </div>
      }
      below={<Frames side="party" {...field} />}
      aside={<Heading game={game} />}
      actions={
        <>
          {phase === 'briefing' && <Briefing />}
          {phase === 'choosing' && <Orders game={game} aim={aim} />}
          {session && <ScriptControls game={game} />}
        </>
      }
    />
  );
}
