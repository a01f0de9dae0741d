import { sumBy, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useApp } from '../../app-context';
import { Panel } from '../../ui/Panel';
import styles from './Scores.module.css';

const RECENT_GAMES = 12;

/** How often each habit showed in the last games that were studied, so that it can be seen to fade. */
export function Habits({ mode }: { readonly mode: string }): ReactNode {
  const record = useApp(({ context }) => context.accuracies);
  const games = (record?.entries ?? [])
    .flatMap((entry) => (entry.mode === mode && entry.habits ? [entry.habits] : []))
    .slice(-RECENT_GAMES);
  const timesOf = (habit: string): number => sumBy(games, (game) => game[habit] ?? 0);
  const habits = uniq(games.flatMap(Object.keys)).sort(
    (one, other) => timesOf(other) - timesOf(one),
  );
  if (habits.length === 0) return null;
  return (
    <Panel aria-label="Habits" className={styles.table}>
      <h2>Your habits, game by game</h2>
      <table aria-label="How often each habit showed">
        <thead>
          <tr>
            <th>Habit</th>
            {games.map((_, place) => (
              <th key={place}>{place === games.length - 1 ? 'Latest' : place + 1}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {habits.map((habit) => (
            <tr key={habit}>
              <td>{habit}</td>
              {games.map((game, place) => (
                <td key={place}>{game[habit] ? <b>{game[habit]}</b> : 0}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
