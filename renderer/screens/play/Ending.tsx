import { lazy, Suspense, useEffect, useId, useRef, type ReactNode } from 'react';
import Trophy from '~icons/game-icons/laurels-trophy';
import Grave from '~icons/game-icons/hasty-grave';
import Footprints from '~icons/game-icons/boot-prints';
import type { GameSource } from '../../../core/app/app.types';
import type { Game } from '../../../core/game/game';
import type { ScorePart } from '../../../core/game/ruleset';
import { isFinished } from '../../../core/game/situation';
import {
  assistedBestOf,
  bestSoFar,
  statisticsOf,
  type Scoreboard,
} from '../../../core/records/scores';
import { compareScores, type Outcome } from '../../../core/game/scoring';
import { figure } from '../../../core/game/words';
import { useScores, useSend } from '../../app-context';
import { Button, ButtonRow } from '../../ui/Button';
import styles from './Ending.module.css';

const Novelties = lazy(() => import('./Novelties'));

const EMBLEMS = { won: Trophy, lost: Grave, drawn: Footprints };
const SPARKS = Array.from({ length: 18 }, (_, index) => index);

function whyUnscored({ autoplayed, imported }: Game): string | undefined {
  if (imported) return 'An imported game does not score.';
  return autoplayed ? 'Autoplay does not score.' : undefined;
}

/** How this game stands among the player's others. */
function verdictsOn(game: Game, scores: Scoreboard): string[] {
  const table = { mode: game.mode.id, variant: game.rules.scoreTable(game.setup) };
  const score = game.rules.score(game.position, game.setup);
  const best = bestSoFar(scores, game);
  const isBest = score && best?.gameId === game.id && compareScores(score, best) >= 0;
  const helped = assistedBestOf(scores, table);
  const { currentRun } = statisticsOf(scores, table);
  return [
    isBest ? 'A new best!' : best && `Your best: ${best.label}.`,
    helped &&
      (helped.gameId === game.id && score && compareScores(score, helped) >= 0
        ? 'A new best with help!'
        : `With help: ${helped.label}.`),
    game.result.firstEnding?.kind === 'won' &&
      currentRun > 1 &&
      `${currentRun} victories in a row.`,
    whyUnscored(game) ?? (game.assisted && !isBest && 'This game was assisted.'),
    !isFinished(game) && 'You may keep going.',
  ].filter((verdict) => typeof verdict === 'string');
}

/** They rise over the scene at a victory, and hide none of it. */
export function Sparks(): ReactNode {
  return (
    <div aria-hidden className={styles.sparks}>
      {SPARKS.map((spark) => (
        <i key={spark} className={styles.spark} style={{ '--spark': spark }} />
      ))}
    </div>
  );
}

function Sum({ parts }: { readonly parts: readonly ScorePart[] }): ReactNode {
  return (
    <dl className={styles.sum}>
      {parts.map(([words, points]) => (
        <div key={words}>
          <dt>{words}</dt>
          <dd>{figure(points).replace('-', '−')}</dd>
        </div>
      ))}
    </dl>
  );
}

interface EndingProps {
  readonly game: Game;
  readonly outcome: Outcome;
}

export function Ending({ game, outcome }: EndingProps): ReactNode {
  const { mode, rules, position, setup } = game;
  const send = useSend();
  const scores = useScores();
  const score = rules.score(position, setup);
  const parts = rules.scoreParts?.(position, setup).filter(([, points]) => points !== 0) ?? [];
  const sequel = rules.sequel?.(position, setup);
  const Emblem = EMBLEMS[outcome.kind];
  const card = useRef<HTMLElement>(null);
  const verdictId = useId();
  // The card takes the focus, and not a button: a key still being pressed must start nothing.
  useEffect(() => card.current?.focus(), []);
  const start = (source: GameSource): void => send({ type: 'play', source });
  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={`Ending: ${outcome.title}`}
      aria-describedby={verdictId}
      className={styles.card}
      data-outcome={outcome.kind}
    >
      <h2>
        <Emblem aria-hidden /> {outcome.title}
      </h2>
      <div id={verdictId}>
        {score && <p className={styles.score}>{score.label}</p>}
        <p className={styles.verdicts}>{verdictsOn(game, scores).join(' ')}</p>
      </div>
      {score && parts.length > 1 && <Sum parts={parts} />}
      <Suspense>
        <Novelties game={game} />
      </Suspense>
      <ButtonRow className={styles.next}>
        {sequel && (
          <Button
            look="primary"
            onPress={() =>
              start({ from: 'form', modeId: mode.id, choices: { options: sequel.options } })
            }
          >
            {sequel.label}
          </Button>
        )}
        <Button
          look={isFinished(game) && !sequel ? 'primary' : 'plain'}
          onPress={() => start({ from: 'again', game })}
        >
          Play again
        </Button>
        <Button onPress={() => send({ type: 'study', source: { from: 'memory', game } })}>
          Study
        </Button>
        <Button keys={['Escape']} onPress={() => send({ type: 'hall' })}>
          Leave
        </Button>
      </ButtonRow>
    </section>
  );
}
