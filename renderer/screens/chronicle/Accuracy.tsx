import type { ReactNode } from 'react';
import { counted } from '../../../core/game/words';
import { useApp } from '../../app-context';
import { Glossed } from '../../table/Glossed';
import { LinePlot } from '../../ui/LinePlot';
import { Panel } from '../../ui/Panel';
import styles from './Scores.module.css';

interface AccuracyProps {
  readonly mode: string;
  readonly withAssisted: boolean;
}

/** Of every studied game of a mode, in the order in which they were played. */
export function Accuracy({ mode, withAssisted }: AccuracyProps): ReactNode {
  const record = useApp(({ context }) => context.accuracies);
  const figures = (record?.entries ?? [])
    .filter((entry) => entry.mode === mode && (withAssisted || !entry.assisted))
    .map(({ accuracy }) => Math.round(accuracy));
  if (figures.length === 0) return null;
  const points = figures.map((accuracy, index) => [index + 1, accuracy] as const);
  const latest = `${figures.at(-1) ?? 0}%`;
  const range = `the first ${figures[0] ?? 0}%, the best ${Math.max(...figures)}%, the latest ${latest}`;
  const words = `${counted(figures.length, 'game')} studied: ${figures.length > 1 ? range : latest}.`;
  return (
    <Panel aria-label="Accuracy" className={styles.accuracy}>
      <h2>
        <Glossed>Accuracy</Glossed>
      </h2>
      <LinePlot
        summary={words}
        series={[{ name: words, points }]}
        marks={points}
        xLabel="Games, in the order played"
        yMax={100}
        formatY={(value) => `${value}%`}
      />
    </Panel>
  );
}
