import { useEffect, useState, type ReactNode } from 'react';
import Owl from '~icons/game-icons/owl';
import { isHint, type Advice } from '../../../core/game/coach';
import type { Game } from '../../../core/game/game';
import { outcomeOf } from '../../../core/game/outcome';
import { Button, ButtonRow } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { app } from '../actor';
import { openDialog } from '../dialogs/open-dialog';
import { useSignal } from '../signal';
import { viewOf } from '../views';
import { useAdvice } from './advice';
import styles from './CoachPanel.module.css';

const MOST_CHOICES = 4;
/** The pause before each move, in milliseconds. */
const SPEEDS = { Slow: 600, Brisk: 130, Fastest: 0 };
type Speed = keyof typeof SPEEDS;

function Choices({ game, advice }: { game: Game; advice: Advice }): ReactNode {
  // A coach also values other ways to type the same move, which a review may meet.
  const offered = new Set(game.mode.offers(game.position, game.setup).map(({ move }) => move));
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

export function CoachPanel({ game }: { readonly game: Game }): ReactNode {
  const [autoplay, setAutoplay] = useState<{ speed: Speed; since: number }>();
  const isPaused = useSignal(openDialog) !== undefined;
  // A win waits for the player, and an undo takes the game back from the coach.
  const wasUndone = game.cursor < game.moves.length && game.cursor !== autoplay?.since;
  if (autoplay && (wasUndone || outcomeOf(game))) setAutoplay(undefined);
  const speed = autoplay?.speed;
  const { advice, failure } = useAdvice(game, speed ? 'autoplay' : 'hint');

  useEffect(() => {
    if (advice && isHint(advice)) app.send({ type: 'hinted' });
  }, [advice]);

  useEffect(() => {
    const move = advice?.choices[0]?.move;
    if (!speed || isPaused || move === undefined) return;
    const pause = setTimeout(
      () => app.send({ type: 'autoplay', move, at: Date.now() }),
      SPEEDS[speed],
    );
    return () => clearTimeout(pause);
  }, [advice, speed, isPaused]);

  const words = failure ? `The coach is at a loss: ${failure}.` : advice?.summary;
  return (
    <Panel tabIndex={0} aria-label="Coach" aria-busy={!words && !speed} className={styles.coach}>
      <h2>
        <Owl aria-hidden /> Coach{' '}
        {!speed && (
          <small>{!advice ? 'thinking…' : advice.standing !== undefined && advice.certainty}</small>
        )}
      </h2>
      <div className={styles.answer} data-autoplaying={speed && ''}>
        <p role="status">{speed ? 'The coach is playing. This game scores no further.' : words}</p>
        {advice && !speed && <Choices game={game} advice={advice} />}
      </div>
      {viewOf(game).autoplays && (
        <ButtonRow role="group" aria-label="Autoplay" className={styles.speeds}>
          <span aria-hidden>Autoplay</span>
          {(Object.keys(SPEEDS) as Speed[]).map((name) => (
            <Button
              key={name}
              aria-pressed={name === speed}
              onPress={() =>
                setAutoplay(name === speed ? undefined : { speed: name, since: game.cursor })
              }
            >
              {name}
            </Button>
          ))}
        </ButtonRow>
      )}
    </Panel>
  );
}
