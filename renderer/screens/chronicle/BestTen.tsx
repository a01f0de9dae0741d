import type { ReactNode } from 'react';
import {
  assistedWinsOf,
  bestTen,
  statisticsOf,
  type ModeTable,
} from '../../../core/records/scores';
import { useApp, useScores, useSend } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { formatTime } from '../../ui/dates';
import { Panel } from '../../ui/Panel';
import styles from './Scores.module.css';

interface BestTenProps {
  readonly table: ModeTable;
  readonly withAssisted: boolean;
}

export function BestTen({ table, withAssisted }: BestTenProps): ReactNode {
  const send = useSend();
  const scores = useScores();
  const games = useApp(({ context }) => context.games);
  const mode = findDoor(table.mode);
  const entries = bestTen(scores, table, withAssisted);
  const { won, lost, drawn, longestRun } = statisticsOf(scores, table);
  const assistedWins = assistedWinsOf(scores, table);
  const statistics = {
    Played: won + lost + drawn,
    Won: won,
    ...(withAssisted && assistedWins > 0 && { 'Won, assisted': assistedWins }),
    Lost: lost,
    ...(drawn > 0 && { 'Fled or drawn': drawn }),
    'Longest winning run': longestRun,
  };
  return (
    <Panel className={styles.table}>
      <h2>{table.variant.label}</h2>
      <dl className={styles.statistics}>
        {Object.entries(statistics).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <table aria-label={`Best of ${table.variant.label}`}>
        <thead>
          <tr>
            <th>Place</th>
            <th>Score</th>
            <th>Date</th>
            {!mode?.seedless && <th>Seed</th>}
            <th>Game</th>
          </tr>
        </thead>
        <tbody>
          {entries.map(({ gameId, assisted, label, at, seed }, place) => (
            <tr key={`${gameId} ${String(assisted)}`}>
              <td>{place + 1}</td>
              <td>
                <b>{label}</b> {assisted && <span className={styles.assisted}>assisted</span>}
              </td>
              <td>{formatTime(at)}</td>
              {!mode?.seedless && <td className={styles.seed}>{seed}</td>}
              <td>
                {games.some(({ id }) => id === gameId) ? (
                  <Button
                    onPress={() => send({ type: 'study', source: { from: 'library', id: gameId } })}
                  >
                    Study
                  </Button>
                ) : (
                  'Deleted'
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
