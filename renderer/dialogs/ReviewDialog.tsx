import type { ReactNode } from 'react';
import type { Game } from '../../core/game/game';
import { seek } from '../../core/game/history';
import type { Mistake, Review } from '../../core/game/review';
import { counted, figure, percent } from '../../core/game/words';
import { useApp, useSend } from '../app-context';
import { findDoor } from '../modes/registry';
import { Button } from '../ui/Button';
import { Dialog } from './Dialog';
import { LinePlot } from '../ui/LinePlot';
import styles from './ReviewDialog.module.css';

/** The graph in words: where it starts, its extremes, and where it ends. */
function describe({ measure, standings }: Review): string {
  const byStanding = standings.toSorted(([, one], [, other]) => one - other);
  const marks = {
    'at first': standings[0],
    'at its lowest': byStanding[0],
    'at its highest': byStanding.at(-1),
    'at last': standings.at(-1),
  };
  const readings = Object.entries(marks).flatMap(([when, point]) =>
    point ? `${when} ${percent(point[1])}, after ${counted(point[0], 'move')}` : [],
  );
  return `${measure}: ${readings.join('; ')}.`;
}

function MistakeRow({ game, mistake }: { game: Game; mistake: Mistake }): ReactNode {
  const { at, played, best } = mistake;
  const send = useSend();
  const tryAgain = (): void =>
    send({ type: 'play', source: { from: 'branch', game: seek(game, at) } });
  return (
    <li>
      <b className={styles.number}>Move {figure(at + 1)}</b>
      <div>
        <p>
          You played <b>{played.label}</b>: {played.figure}.
        </p>
        <p className={styles.better}>
          Better was <b>{best.label}</b>: {best.figure}.
        </p>
      </div>
      <Button aria-label={`Try again from move ${at + 1}`} onPress={tryAgain}>
        Try again
      </Button>
    </li>
  );
}

function Findings({ game, review }: { game: Game; review: Review }): ReactNode {
  const { measure, standings, mistakes, certainty } = review;
  return (
    <>
      {standings.length > 1 && (
        <LinePlot
          summary={describe(review)}
          series={[{ name: `${measure} (${certainty})`, points: standings }]}
          marks={standings.filter(([at]) => mistakes.some((mistake) => mistake.at === at))}
          xLabel="Moves played"
          yMax={1}
          formatY={percent}
        />
      )}
      {mistakes.length > 0 && (
        <ol aria-label="The moves that cost most" className={styles.mistakes}>
          {mistakes.map((mistake) => (
            <MistakeRow key={mistake.at} game={game} mistake={mistake} />
          ))}
        </ol>
      )}
    </>
  );
}

/** Closing it ends the worker, and so cancels the review. */
export function ReviewDialog(): ReactNode {
  const send = useSend();
  const game = useApp(({ context }) => context.game);
  const news = useApp(({ context }) => context.review) ?? { type: 'progress', percent: 0 };
  if (!game) return null;

  return (
    <Dialog title="Review" hue={findDoor(game.mode.id)?.hue} wide>
      <p role="status" className={styles.verdict}>
        {news.type === 'progress' && `The coach is going over ${counted(game.cursor, 'move')}…`}
        {news.type === 'failed' && `The coach is at a loss: ${news.cause}.`}
        {news.type === 'reviewed' && news.review.verdict}
      </p>
      {news.type === 'progress' && (
        <div className={styles.progress}>
          <progress aria-label="Review" max={100} value={news.percent} />
          <Button onPress={() => send({ type: 'closeDialog' })}>Cancel</Button>
        </div>
      )}
      {news.type === 'reviewed' && <Findings game={game} review={news.review} />}
    </Dialog>
  );
}
