import { useEffect, useState, type ReactNode } from 'react';
import type { Game } from '../../../core/game/game';
import { toSave } from '../../../core/game/restore';
import type { Mistake, Review } from '../../../core/game/review';
import { counted, figure, percent } from '../../../core/game/words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { LinePlot } from '../../ui/LinePlot';
import { closeDialog } from '../dialogs/open-dialog';
import { playOnFrom } from '../games';
import { viewOf } from '../views';
import type { FromWorker } from './messages';
import styles from './ReviewDialog.module.css';
import { hireWorker } from './worker';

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
  const tryAgain = (): void => {
    closeDialog();
    playOnFrom(game, at);
  };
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
export function ReviewDialog({ game }: { readonly game: Game }): ReactNode {
  const [news, setNews] = useState<FromWorker>({ type: 'progress', percent: 0 });
  useEffect(() => {
    const worker = hireWorker((message) => {
      setNews(message);
      if (message.type !== 'progress') worker.dismiss();
    });
    worker.send({ type: 'review', save: toSave(game) });
    return () => worker.dismiss();
  }, [game]);

  return (
    <Dialog title="Review" hue={viewOf(game).hue} wide onClose={closeDialog}>
      <p role="status" className={styles.verdict}>
        {news.type === 'progress' && `The coach is going over ${counted(game.cursor, 'move')}…`}
        {news.type === 'failed' && `The coach is at a loss: ${news.cause}.`}
        {news.type === 'reviewed' && news.review.verdict}
      </p>
      {news.type === 'progress' && (
        <div className={styles.progress}>
          <progress aria-label="Review" max={100} value={news.percent} />
          <Button onPress={closeDialog}>Cancel</Button>
        </div>
      )}
      {news.type === 'reviewed' && <Findings game={game} review={news.review} />}
    </Dialog>
  );
}
