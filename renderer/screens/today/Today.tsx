import type { ReactNode } from 'react';
import Flame from '~icons/game-icons/candle-flame';
import { slotOf, TODAY } from '../../../core/game/daily';
import { counted } from '../../../core/game/words';
import { longestStreak, resultsOn, resultText, streakOn } from '../../../core/records/days';
import { useApp, useScores, useSend } from '../../app-context';
import { findDoor } from '../../modes/registry';
import { Button } from '../../ui/Button';
import { formatDate } from '../../ui/dates';
import { Panel } from '../../ui/Panel';
import { Frame } from '../Frame';
import { ListPage } from '../ListPage';
import { Calendar } from './Calendar';
import { DailyGame } from './DailyGame';
import styles from './Today.module.css';

export function Today(): ReactNode {
  const send = useSend();
  const scores = useScores();
  const today = useApp(({ context }) => context.today);
  const chosen = useApp(({ context }) => context.day);
  const date = chosen && chosen < today ? chosen : today;
  const results = resultsOn(scores, date);
  const longer = results.filter((result) => !TODAY.some(({ id }) => id === slotOf(result)));
  const streak = streakOn(scores, today);
  return (
    <Frame title="Today" subtitle="Three short games, easiest on Monday and hardest at the weekend">
      <ListPage>
        <div className={styles.today}>
          <Panel aria-label="The day’s games" className={styles.day}>
            <h2>{formatDate(date, { dateStyle: 'full' })}</h2>
            {date < today && <p>A game begun after its day is marked late.</p>}
            <ul>
              {TODAY.map((game, place) => (
                <DailyGame key={game.id} game={game} date={date} hotkey={String(place + 1)} />
              ))}
            </ul>
            {longer.map((result) => (
              <p key={result.gameId}>
                The daily game of {findDoor(result.mode)?.title}. {resultText(result)}
              </p>
            ))}
            <Button
              unavailable={results.length === 0}
              onPress={() => send({ type: 'task', task: { type: 'copyDay', date } })}
            >
              Copy the results
            </Button>
            {results.length >= TODAY.length && (
              <Button onPress={() => send({ type: 'practice' })}>More puzzles</Button>
            )}
          </Panel>
          <Panel aria-label="Calendar" className={styles.days}>
            <p className={styles.streak}>
              <Flame aria-hidden />
              <b>{streak > 0 ? `${counted(streak, 'day')} in a row` : 'No streak yet'}</b>
              <small>
                Finish one game a day to keep it, even a day late. Longest:{' '}
                {counted(longestStreak(scores), 'day')}.
              </small>
            </p>
            <Calendar
              today={today}
              date={date}
              onChange={(day) => send({ type: 'openDay', date: day })}
            />
          </Panel>
        </div>
      </ListPage>
    </Frame>
  );
}
