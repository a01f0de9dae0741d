import { compact } from 'es-toolkit';
import { lazy, Suspense, use, useEffect, useId, useRef, type ReactNode } from 'react';
import Footprints from '~icons/game-icons/boot-prints';
import Grave from '~icons/game-icons/hasty-grave';
import Trophy from '~icons/game-icons/laurels-trophy';
import type { AppEvent, GameSource } from '../../../core/app/app.types';
import { dateOfDaily, slotOf, TODAY } from '../../../core/game/daily';
import type { Game } from '../../../core/game/game';
import type { ScorePart } from '../../../core/game/ruleset';
import { toSummary } from '../../../core/game/saves/restore';
import { compareScores, type Outcome } from '../../../core/game/scoring';
import { isFinished } from '../../../core/game/situation';
import { figure } from '../../../core/game/words';
import { foldScores } from '../../../core/records/fold';
import {
  assistedBestOf,
  bestSoFar,
  statisticsOf,
  type Scoreboard,
} from '../../../core/records/scores';
import { useScores, useSend } from '../../app-context';
import { useGame } from '../../game/game-context';
import { presentationOf, screensOf } from '../../modes/registry';
import { Glossed } from '../../table/Glossed';
import { SettlingContext } from '../../table/hand/settling';
import { Button } from '../../ui/Button';
import { Spread } from '../today/Spread';
import styles from './Ending.module.css';
import { PuzzleVerdict } from './PuzzleVerdict';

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
  const isCreditable = presentationOf(game).isCreditable?.(game) ?? true;
  const isBest = score && best?.gameId === game.id && compareScores(score, best) >= 0;
  const helped = assistedBestOf(scores, table);
  const { currentRun } = statisticsOf(scores, table);
  return [
    isBest
      ? isCreditable && `A new best! (${table.variant.label})`
      : best && `Your best: ${best.label}.`,
    helped &&
      (helped.gameId === game.id && score && compareScores(score, helped) >= 0
        ? isCreditable && 'A new best with help!'
        : `With help: ${helped.label}.`),
    game.result.firstEnding?.kind === 'won' &&
      currentRun > 1 &&
      `${currentRun} victories in a row.`,
    whyUnscored(game) ?? (game.assisted && !isBest && 'This game was assisted.'),
    !isFinished(game) && 'You may keep going.',
  ].filter((verdict) => typeof verdict === 'string');
}

/** They rise over the table at a victory, and hide none of it. */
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
  const { session } = useGame();
  const scores = useScores();
  const score = rules.score(position, setup);
  const parts = rules.scoreParts?.(position, setup).filter(([, points]) => points !== 0) ?? [];
  const sequel = rules.sequel?.(position, setup);
  const Emblem = EMBLEMS[outcome.kind];
  const { wayBack } = screensOf(mode.id);
  const afterword = presentationOf(game).afterword?.(game, scores);
  const isSettling = use(SettlingContext);
  const card = useRef<HTMLElement>(null);
  const verdictId = useId();
  // The card takes the focus, and not a button: a key still being pressed must start nothing.
  useEffect(() => card.current?.focus(), []);
  const sending = (label: string, event: AppEvent) => ({ label, press: () => send(event) });
  const playing = (label: string, source: GameSource) => sending(label, { type: 'play', source });
  const study = (label: string) =>
    sending(label, { type: 'study', source: { from: 'memory', game } });
  const puzzle = rules.puzzleOf?.(setup);
  const date = dateOfDaily(game.id);
  const short = TODAY.find(({ id }) => date && id === slotOf({ gameId: game.id, mode: mode.id }));
  const backToToday = short && date && sending('Back to Today', { type: 'openDay', date });
  const isWon = outcome.kind === 'won';
  const waysOn = compact(
    puzzle
      ? [
          !isWon && { label: 'Try again', press: () => session?.send({ type: 'startOver' }) },
          backToToday ??
            playing('Next puzzle', {
              from: 'puzzles',
              modeId: mode.id,
              idea: (setup.options as { idea?: string }).idea,
            }),
          !isWon && study('See why it fails'),
          !short && sending('Leave', { type: 'practice' }),
        ]
      : [
          backToToday,
          wayBack && sending(wayBack, { type: 'room', modeId: mode.id }),
          sequel &&
            !short &&
            playing(sequel.label, {
              from: 'form',
              modeId: mode.id,
              choices: { options: sequel.options },
            }),
          playing('Play again', { from: 'again', game }),
          study('Study'),
          !wayBack && !short && sending('Leave', { type: 'hall' }),
        ],
  );
  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={`Ending: ${outcome.title}`}
      aria-describedby={verdictId}
      className={styles.card}
      data-outcome={outcome.kind}
    >
      <Emblem aria-hidden className={styles.emblem} />
      <div className={styles.verdict}>
        <h2>{outcome.title}</h2>
        <div id={verdictId}>
          {score && <p className={styles.score}>{score.label}</p>}
          {puzzle ? (
            <PuzzleVerdict game={game} puzzle={puzzle} />
          ) : (
            <p className={styles.verdicts}>
              <Glossed>{verdictsOn(game, scores).join(' ')}</Glossed>
            </p>
          )}
          {afterword && (
            <p className={styles.afterword}>
              <i>{afterword}</i>
            </p>
          )}
        </div>
        <Suspense>
          <Novelties game={game} />
        </Suspense>
      </div>
      {short && date ? (
        <Spread scores={foldScores(scores, [toSummary(game)])} game={short} date={date} />
      ) : (
        score && parts.length > 1 && <Sum parts={parts} />
      )}
      <div className={styles.next}>
        {waysOn.map(({ label, press }, place) => (
          <Button
            key={label}
            look={place === 0 && isFinished(game) ? 'primary' : 'plain'}
            unavailable={isSettling}
            onPress={press}
          >
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}
