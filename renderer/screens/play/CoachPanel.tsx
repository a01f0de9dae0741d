import { compact, uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import Owl from '~icons/game-icons/owl';
import { currentAnswer } from '../../../core/app/session/session.queries';
import type { Game } from '../../../core/game/game';
import { offersOf } from '../../../core/game/situation';
import type { Advice } from '../../../core/study/coach';
import { useSession, useSessionActor, useWholeGame } from '../../game/game-context';
import { useKeys } from '../../input/keys';
import { presentationOf } from '../../modes/registry';
import { Button, ButtonRow } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import styles from './CoachPanel.module.css';

const MOST_CHOICES = 4;
/** The pause before each move, in milliseconds. */
const SPEEDS = { Slow: 600, Brisk: 130, Fastest: 0 };

function Choices({ game, advice }: { game: Game; advice: Advice }): ReactNode {
  // A coach also values other ways to type the same move, which a review may meet.
  const offered = new Set(offersOf(game).map(({ move }) => move));
  const choices = advice.choices.filter(({ move }, place) => place === 0 || offered.has(move));
  if (choices.length === 0) return null;
  return (
    <ol aria-label="Moves, best first" className={styles.choices}>
      {choices.slice(0, MOST_CHOICES).map(({ move, label, figure, value }) => (
        <li key={move} style={{ '--share': `${100 * value}%` }}>
          <b>{label}</b> <span>{figure}</span>
        </li>
      ))}
    </ol>
  );
}

/** What a hint says before it gives the move. */
export function nudgesOf(advice: Advice | undefined): string[] {
  return uniq(compact([advice?.idea, advice?.look]));
}

interface CoachPanelProps {
  /** How many steps of the hint have been asked for, beyond the first. */
  readonly asked: number;
  readonly onAsk: () => void;
}

export function CoachPanel({ asked, onAsk }: CoachPanelProps): ReactNode {
  const game = useWholeGame();
  const session = useSessionActor();
  const driver = useSession(({ context }) => context.driver);
  const { advice, failure } = useSession(({ context }) => currentAnswer(context)) ?? {};
  const nudges = nudgesOf(advice);
  const nudge = nudges[asked];
  useKeys(nudge ? [{ keys: ['.'], press: onAsk }] : []);
  const isPlaying = driver?.kind === 'coach';
  const words = failure ? `The coach is at a loss: ${failure}.` : (nudge ?? advice?.summary);
  return (
    <Panel
      tabIndex={0}
      aria-label="Coach"
      aria-busy={!words && !isPlaying}
      className={styles.coach}
    >
      <h2>
        <Owl aria-hidden /> Coach{' '}
        {!isPlaying && (
          <small>{!advice ? 'thinking…' : advice.standing !== undefined && advice.certainty}</small>
        )}
      </h2>
      <div className={styles.answer} data-autoplaying={isPlaying ? '' : undefined}>
        <p role="status">
          {isPlaying ? 'The coach is playing. This game scores no further.' : words}
        </p>
        {advice &&
          !isPlaying &&
          (nudge ? (
            <Button keys={['.']} onPress={onAsk}>
              {asked < nudges.length - 1 ? 'Where should I look?' : 'Show the move'}
            </Button>
          ) : (
            <Choices game={game} advice={advice} />
          ))}
      </div>
      {presentationOf(game).autoplays && (
        <ButtonRow role="group" aria-label="Autoplay" className={styles.speeds}>
          <span aria-hidden>Autoplay</span>
          {Object.entries(SPEEDS).map(([name, pauseMs]) => {
            const isChosen = isPlaying && driver.pauseMs === pauseMs;
            const toggle = (): void =>
              session.send(
                isChosen
                  ? { type: 'takeOver' }
                  : { type: 'drive', driver: { kind: 'coach', pauseMs } },
              );
            return (
              <Button key={name} aria-pressed={isChosen} onPress={toggle}>
                {name}
              </Button>
            );
          })}
        </ButtonRow>
      )}
    </Panel>
  );
}
