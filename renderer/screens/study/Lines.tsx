import { compact, isEqual } from 'es-toolkit';
import { useMemo, type ReactNode } from 'react';
import type { Game } from '../../../core/game/game';
import { playMove } from '../../../core/game/history';
import type { LabelledMove, Variation } from '../../../core/study/lines';
import { useJob } from '../../game/use-job';
import styles from './Study.module.css';

export interface Branch {
  /** The game as it stands at a step of a line. */
  readonly game: Game;
  readonly line: number;
  readonly step: number;
}

function branchAt(game: Game, { from, steps }: Variation, count: number): Game {
  const start: Game = {
    ...game,
    position: from,
    moves: game.moves.slice(0, game.cursor),
    story: game.story.slice(-1),
  };
  return steps.slice(0, count).reduce((point, { move }) => playMove(point, move) ?? point, start);
}

interface LinesProps {
  readonly game: Game;
  /** The worse move, and the better one where it may be shown. */
  readonly worse: LabelledMove;
  readonly better?: LabelledMove | undefined;
  readonly shown: Branch | undefined;
  readonly onShow: (branch: Branch | undefined) => void;
}

/** What follows from a move, beside what follows from a better one. Each step can be put on the table. */
export function Lines({ game, worse, better, shown, onShow }: LinesProps): ReactNode {
  const { mode, setup, position } = game;
  const { move, label } = worse;
  const order = useMemo(
    () => ({ modeId: mode.id, setup, position, moves: compact([{ move, label }, better]) }),
    [mode, setup, position, move, label, better],
  );
  const { result: lines, failure } = useJob('playOutLines', order);
  if (!lines) return <p className={styles.figures}>{failure ?? 'Playing it out…'}</p>;

  return (
    <div className={styles.lines}>
      {lines.map((variation, line) => {
        const title = line === 0 ? 'What follows' : 'What was better';
        return (
          <section key={line} aria-label={title}>
            <h3 className={line === 0 ? styles.played : styles.better}>{title}</h3>
            <ol>
              {variation.steps.map(({ label }, step) => {
                const isShown = shown?.line === line && shown.step === step;
                return (
                  <li key={step}>
                    <button
                      type="button"
                      aria-pressed={isShown}
                      onClick={() =>
                        onShow(
                          isShown
                            ? undefined
                            : { game: branchAt(game, variation, step + 1), line, step },
                        )
                      }
                    >
                      {label}
                    </button>
                  </li>
                );
              })}
            </ol>
            <p>{variation.upshot}</p>
          </section>
        );
      })}
      <small>
        Press a move to see it on the table. The coach plays on after the first
        {game.rules.isLuckless?.(setup) || isEqual(lines[0]?.from, position)
          ? ''
          : ', with one run of the dice'}
        .
      </small>
    </div>
  );
}
