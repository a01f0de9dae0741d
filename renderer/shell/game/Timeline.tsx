import { useState, type ReactNode } from 'react';
import type { Game } from '../../../core/game/game';
import { figure } from '../../../core/game/words';
import { useTable } from '../../table/table';
import { Button } from '../../ui/Button';
import { SliderField } from '../../ui/fields';
import { useKeys } from '../../ui/keys';
import { Panel } from '../../ui/Panel';
import { useTicking } from '../../ui/ticking';
import { playOnFrom } from '../games';
import styles from './Timeline.module.css';

const STEP_MS = 600;

interface TimelineProps {
  readonly shown: Game;
  readonly length: number;
  readonly goTo: (cursor: number) => void;
}

export function Timeline({ shown, length, goTo }: TimelineProps): ReactNode {
  const { cursor } = shown;
  const { isPaused } = useTable();
  const [wantsToRun, setWantsToRun] = useState(false);
  const isRunning = wantsToRun && cursor < length;
  const [back, forward] = [(): void => goTo(cursor - 1), (): void => goTo(cursor + 1)];
  const toggle = (): void => {
    if (cursor === length) goTo(0);
    setWantsToRun(!isRunning);
  };
  useKeys([
    { keys: ['ArrowLeft'], press: back, repeats: true },
    { keys: ['ArrowRight'], press: forward, repeats: true },
    { keys: ['Home'], press: () => goTo(0) },
    { keys: ['End'], press: () => goTo(length) },
    { keys: ['Space'], press: toggle },
    { keys: ['p'], press: () => playOnFrom(shown, cursor) },
  ]);
  useTicking(isRunning && !isPaused, STEP_MS, forward);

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
      <Button look="primary" keys={['p']} onPress={() => playOnFrom(shown, cursor)}>
        Play on from here
      </Button>
    </Panel>
  );
}
