import { mean } from 'es-toolkit';
import type { ReactNode } from 'react';
import { earliestFirst } from '../../../core/records/scores';
import { useScores } from '../../app-context';
import { LinePlot } from '../../ui/LinePlot';
import { Panel } from '../../ui/Panel';
import styles from './Scores.module.css';

/** The trend is the share won of this many games at a time. */
const RUN = 10;

/** How often the player has been winning without help, game by game. */
export function Results({ mode }: { readonly mode: string }): ReactNode {
  const wins = useScores()
    .endings.filter((ending) => ending.mode === mode)
    .sort(earliestFirst)
    .map(({ kind }) => (kind === 'won' ? 100 : 0));
  if (wins.length < 2) return null;
  const points = wins.map(
    (_, place) => [place + 1, mean(wins.slice(Math.max(0, place + 1 - RUN), place + 1))] as const,
  );
  const latest = wins.slice(-RUN);
  const words = `You won ${latest.filter(Boolean).length} of your last ${latest.length} games without help.`;
  return (
    <Panel aria-label="Trend" className={styles.accuracy}>
      <h2>How often you win</h2>
      <LinePlot
        summary={words}
        series={[{ name: words, points }]}
        xLabel="Games, in the order played"
        yMax={100}
        formatY={(value) => `${value}%`}
      />
    </Panel>
  );
}
