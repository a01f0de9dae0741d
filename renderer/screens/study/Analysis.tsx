import { useEffect, useRef, type ReactNode } from 'react';
import { inOrderOfPlay } from '../../../core/app/errands/study';
import type { Game } from '../../../core/game/game';
import { capitalised, counted, figure } from '../../../core/game/words';
import { titleOf } from '../../../core/study/review';
import type { Mistake, Review } from '../../../core/study/schema';
import { useApp, useSend } from '../../app-context';
import { useSession, useSessionActor } from '../../game/game-context';
import { useKeys } from '../../input/keys';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Panel } from '../../ui/Panel';
import { Commentary } from './Commentary';
import { GLYPHS } from './grades';
import { Graph } from './Graph';
import styles from './Study.module.css';

const PAUSE_MS = 600;

function Progress({ length }: { readonly length: number }): ReactNode {
  const news = useApp(({ context }) => context.review);
  if (news?.type === 'failed') return <p>The coach is at a loss: {news.cause}.</p>;
  return (
    <>
      <p>The coach is going over {counted(length, 'move')}…</p>
      <progress
        aria-label="Review"
        max={100}
        value={news?.type === 'progress' ? news.percent : 0}
      />
    </>
  );
}

interface MistakesProps {
  readonly mistakes: readonly Mistake[];
  readonly cursor: number;
  readonly goTo: (cursor: number) => void;
}

function Mistakes({ mistakes, cursor, goTo }: MistakesProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor]);
  return (
    <ol ref={list} aria-label="Mistakes" className={styles.mistakes}>
      {mistakes.map((mistake) => {
        const { at, grade } = mistake;
        const name = `${capitalised(grade)}: ${titleOf(mistake)}`;
        return (
          <li key={at} data-grade={grade}>
            <Button
              aria-label={name}
              title={name}
              aria-current={at === cursor || undefined}
              onPress={() => goTo(at)}
            >
              {figure(at + 1)} <b data-glyph={GLYPHS[grade]} />
            </Button>
          </li>
        );
      })}
    </ol>
  );
}

/** The graph, the coach's words and the ways through a game. It all works before the review is in. */
export function Analysis(props: {
  readonly review?: Review;
  readonly mistake?: Mistake;
  /** The game at the cursor, as the table may be showing a line. */
  readonly game: Game;
  readonly children: ReactNode;
}): ReactNode {
  const { review, mistake, game, children } = props;
  const send = useSend();
  const session = useSessionActor();

  const { cursor } = game;
  const length = useSession(({ context }) => context.recording?.game.cursor ?? 0);
  const isRunning = useSession((snapshot) => snapshot.matches({ driver: 'automatic' }));
  const mistakes = inOrderOfPlay(review?.mistakes ?? []);

  const goTo = (wanted: number): void => session.send({ type: 'seek', cursor: wanted });
  const toggle = (): void => {
    if (cursor === length) goTo(0);
    session.send(
      isRunning
        ? { type: 'takeOver' }
        : { type: 'drive', driver: { kind: 'replay', pauseMs: PAUSE_MS } },
    );
  };
  const find = (): void => send({ type: 'find' });
  const playOn = (): void => send({ type: 'play', source: { from: 'branch', game } });
  const steps = [
    {
      name: 'Previous mistake',
      label: '‹ Mistake',
      key: 'ArrowUp',
      to: mistakes.findLast(({ at }) => at < cursor)?.at,
    },
    { name: 'Back', key: 'ArrowLeft', to: cursor > 0 ? cursor - 1 : undefined },
    { name: 'Next', key: 'ArrowRight', to: cursor < length ? cursor + 1 : undefined },
    {
      name: 'Next mistake',
      label: 'Mistake ›',
      key: 'ArrowDown',
      to: mistakes.find(({ at }) => at > cursor)?.at,
    },
  ];
  useKeys([
    ...steps.map(({ key, to }) => ({
      keys: [key],
      press: () => goTo(to ?? cursor),
      repeats: true,
    })),
    { keys: ['Home'], press: () => goTo(0) },
    { keys: ['End'], press: () => goTo(length) },
    { keys: ['Space'], press: toggle },
    { keys: ['f'], press: find },
    { keys: ['p'], press: playOn },
  ]);

  return (
    <Panel aria-label="Study" className={classes(styles.panel, styles.analysis)}>
      <h2>
        {review?.measure ?? 'Study'}{' '}
        {review && review.decisions > 0 && (
          <small data-tip="Of all that your moves could have thrown away, the share that they kept. Luck plays no part in it.">
            Accuracy <b>{Math.round(review.accuracy)}%</b>
          </small>
        )}
      </h2>
      <Graph review={review} cursor={cursor} length={length} goTo={goTo} />
      {mistakes.length > 0 && <Mistakes mistakes={mistakes} cursor={cursor} goTo={goTo} />}
      {/* Above the words, whose length would move them from under the pointer. */}
      <div className={classes(styles.row, styles.steps)}>
        {steps.map(({ name, label = name, key, to }) => (
          <Button
            key={key}
            aria-label={name}
            title={name}
            keys={[key]}
            unavailable={to === undefined}
            onPress={() => goTo(to ?? cursor)}
          >
            {label}
          </Button>
        ))}
      </div>
      <div role="status" aria-live="off" className={styles.words}>
        {review ? (
          <Commentary
            review={review}
            mistake={mistake}
            cursor={cursor}
            length={length}
            goTo={goTo}
          />
        ) : (
          <Progress length={length} />
        )}
        {children}
      </div>
      <div className={classes(styles.row, styles.ways)}>
        <Button look="primary" keys={['f']} unavailable={mistakes.length === 0} onPress={find}>
          Find the better move
        </Button>
        <Button keys={['Space']} unavailable={length === 0} onPress={toggle}>
          {isRunning ? 'Pause' : 'Replay'}
        </Button>
        <Button
          keys={['p']}
          aria-label="Play on from here"
          title="Play on from here, as a new game"
          onPress={playOn}
        >
          Play on
        </Button>
      </div>
    </Panel>
  );
}
