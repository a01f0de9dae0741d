import { useMemo, type ReactNode } from 'react';
import Chart from '~icons/game-icons/chart';
import { exampleCommand } from '../../../core/modes/raid/commands';
import { bossesNextTurn } from '../../../core/modes/raid/foresight';
import type { Happening, Options, Position } from '../../../core/modes/raid/position';
import { rosterOf } from '../../../core/modes/raid/roster';
import type { Scenario } from '../../../core/modes/raid/scenario';
import { useSend } from '../../app-context';
import { useGame } from '../../game/game-context';
import { GameLayout } from '../../game/GameLayout';
import type { ScreenProps } from '../../game/mode-screens';
import { Button } from '../../ui/Button';
import { useKeys } from '../../input/keys';
import { useAim } from './aim';
import { Battlefield } from './Battlefield';
import { Frames } from './Frames';
import { Briefing, Orders } from './Orders';
import styles from './Screen.module.css';
import { ScriptControls } from './ScriptControls';

export function Screen({
  game,
  play,
}: ScreenProps<Options, Scenario, Position, Happening>): ReactNode {
  const send = useSend();
  const { session } = useGame();
  const aim = useAim(game);
  const showReport = (): void => send({ type: 'showDialog', dialog: { kind: 'report', game } });
  const { position, setup } = game;
  const { phase } = position;
  useKeys([{ keys: ['l'], press: showReport }]);
  const forecast = useMemo(
    () => bossesNextTurn(position, rosterOf(setup.content)),
    [position, setup],
  );
  const field = { game, play, forecast, moves: aim.moves };

  return (
    <GameLayout
      typingExample={phase === 'choosing' ? exampleCommand(position, setup.content) : 'yes'}
      // The frames show everyone's state, which the terminal has to print.
      untold="status"
      stage={
        <div className={styles.stage}>
          <Frames side="bosses" {...field} />
          <Battlefield game={game} />
        </div>
      }
      below={<Frames side="party" {...field} />}
      aside={
        <div className={styles.turn}>
          <h2>
            {phase === 'briefing' || phase === 'withdrawn'
              ? 'Before battle'
              : `Turn ${position.turn + 1}`}
          </h2>
          <Button icon={Chart} keys={['l']} onPress={showReport}>
            Battle report
          </Button>
        </div>
      }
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
