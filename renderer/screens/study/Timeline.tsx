import type { ReactNode } from 'react';
import { figure } from '../../../core/game/words';
import { useSend } from '../../app-context';
import { useGame, useSession } from '../../game/game-context';
import { Button } from '../../ui/Button';
import { SliderField } from '../../ui/fields';
import { useKeys } from '../../input/keys';
import { Panel } from '../../ui/Panel';
import styles from './Timeline.module.css';

const PAUSE_MS = 600;

export function Timeline(): ReactNode {
  const send = useSend();
  const { game, session } = useGame();
  const { cursor } = game;
  const length = useSession(({ context }) => context.recording?.game.cursor ?? 0);
  const isRunning = useSession((snapshot) => snapshot.matches({ driver: 'automatic' }));
  const playOn = (): void => send({ type: 'play', source: { from: 'branch', game } });
  const goTo = (wanted: number): void => session.send({ type: 'seek', cursor: wanted });
  const [back, forward] = [(): void => goTo(cursor - 1), (): void => goTo(cursor + 1)];
  const toggle = (): void => {
    if (cursor === length) goTo(0);
    session.send(
      isRunning
        ? { type: 'takeOver' }
        : { type: 'drive', driver: { kind: 'replay', pauseMs: PAUSE_MS } },
    );
  };
  useKeys([
    { keys: ['ArrowLeft'], press: back, repeats: true },
    { keys: ['ArrowRight'], press: forward, repeats: true },
    { keys: ['Home'], press: () => goTo(0) },
    { keys: ['End'], press: () => goTo(length) },
    { keys: ['Space'], press: toggle },
    { keys: ['p'], press: playOn },
  ]);

  return (
    <Panel aria-label="Replay" className={styles.timeline}>
      <SliderField
        label="Timeline"
        reading={`Move ${figure(cursor)} of ${figure(length)}`}
        max={length}
        value={cursor}
        onChange={goTo}
      />
      <div className={styles.steps}>
        <Button keys={['ArrowLeft']} unavailable={cursor === 0} onPress={back}>
          Back
        </Button>
        <Button keys={['Space']} unavailable={length === 0} onPress={toggle}>
          {isRunning ? 'Pause' : 'Run'}
        </Button>
        <Button keys={['ArrowRight']} unavailable={cursor === length} onPress={forward}>
          Next
        </Button>
      </div>
      <Button look="primary" keys={['p']} onPress={playOn}>
        Play on from here
      </Button>
    </Panel>
  );
}
