import type { ReactNode } from 'react';
import Owl from '~icons/game-icons/owl';
import { currentAnswer } from '../../../core/app/session/session.queries';
import type { Advice } from '../../../core/study/coach';
import type { Game } from '../../../core/game/game';
import { offersOf } from '../../../core/game/situation';
import { useSession, useSessionActor, useWholeGame } from '../../game/game-context';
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

export function CoachPanel(): ReactNode {
  const game = useWholeGame();
  const session = useSessionActor();
  const driver = useSession(({ context }) => context.driver);
  const { advice, failure } = useSession(({ context }) => currentAnswer(context)) ?? {};
  const isPlaying = driver?.kind === 'coach';
  const words = failure ? `The coach is at a loss: ${failure}.` : advice?.summary;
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
        {advice && !isPlaying && <Choices game={game} advice={advice} />}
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
