import { useMemo, useState, type ReactNode } from 'react';
import Chart from '~icons/game-icons/chart';
import { exampleCommand } from '../../../core/modes/raid/commands';
import { bossesNextTurn } from '../../../core/modes/raid/foresight';
import { logOf } from '../../../core/modes/raid/log/log';
import type { Happening, Options, Position } from '../../../core/modes/raid/position';
import { rosterOf } from '../../../core/modes/raid/roster';
import type { Scenario } from '../../../core/modes/raid/scenario';
import { GameLayout } from '../../table/GameLayout';
import type { ScreenProps } from '../../table/mode-view';
import { TableContext, useTable } from '../../table/table';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useKeys } from '../../ui/keys';
import { useAim, type RaidGame } from './aim';
import { Battlefield } from './Battlefield';
import { raidDoor } from './door';
import { Frames } from './Frames';
import { Briefing, Orders } from './Orders';
import { Report } from './Report';
import styles from './Screen.module.css';
import { ScriptControls } from './ScriptControls';

function GameReport({ game }: { readonly game: RaidGame }): ReactNode {
  const log = useMemo(() => logOf(game), [game]);
  const { fighters } = rosterOf(game.setup.content);
  return <Report log={log} startHp={fighters.map(({ startHp }) => startHp)} />;
}

export function Screen({
  game,
  play,
}: ScreenProps<Options, Scenario, Position, Happening>): ReactNode {
  const table = useTable();
  const aim = useAim(game);
  const [isReporting, setReporting] = useState(false);
  const { position, setup } = game;
  const { phase } = position;
  useKeys([{ keys: ['l'], press: () => setReporting(true) }]);
  const forecast = useMemo(
    () => bossesNextTurn(position, rosterOf(setup.content)),
    [position, setup],
  );
  const field = { game, play, forecast, moves: aim.moves };

  return (
    <TableContext value={{ ...table, isPaused: table.isPaused || isReporting }}>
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
                : `Turn ${position.turn}`}
            </h2>
            <Button icon={Chart} keys={['l']} onPress={() => setReporting(true)}>
              Battle report
            </Button>
          </div>
        }
        actions={
          <>
            {phase === 'briefing' && <Briefing />}
            {phase === 'choosing' && <Orders game={game} aim={aim} />}
            <ScriptControls game={game} />
          </>
        }
      />
      {isReporting && (
        <Dialog title="Battle report" hue={raidDoor.hue} wide onClose={() => setReporting(false)}>
          <GameReport game={game} />
        </Dialog>
      )}
    </TableContext>
  );
}
