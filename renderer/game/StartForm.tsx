import { createContext, use, useState, type ReactNode } from 'react';
import Sunrise from '~icons/game-icons/sunrise';
import type { Choices } from '../../core/app/app.types';
import { usesSeed, type Mode } from '../../core/game/mode';
import { MAX_SEED_LENGTH } from '../../core/game/saves/save';
import { Button, ButtonRow } from '../ui/Button';
import { TextField } from '../ui/fields';
import { OwnPieces } from './OwnPieces';
import styles from './StartForm.module.css';

interface Starter {
  readonly mode: Mode;
  readonly start: (choices: Choices) => void;
  /** Absent when the player has opened files, beside which nothing else is offered. */
  readonly startDaily?: () => void;
}

export const StarterContext = createContext<Starter | undefined>(undefined);

interface StartFormProps extends Omit<Choices, 'seed'> {
  readonly canStart?: boolean;
  /** More buttons, beside Start. */
  readonly extras?: ReactNode;
  readonly children: ReactNode;
}

/** A mode's own fields, followed by what every new game has: a seed and a way to start. */
export function StartForm(props: StartFormProps): ReactNode {
  const { options, content, canStart = true, extras, children } = props;
  const starter = use(StarterContext);
  const [seed, setSeed] = useState('');
  if (!starter) throw new Error('This form belongs inside the new-game dialog.');
  const { mode, start, startDaily } = starter;
  const hasSeed = usesSeed(mode, options);
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (canStart) start({ options, content, seed: (hasSeed && seed.trim()) || undefined });
      }}
    >
      {children}
      {startDaily && <OwnPieces modeId={mode.id} />}
      {hasSeed && (
        <TextField
          label="Seed"
          placeholder="Left to chance"
          hint="The same seed gives the same game. With a typed seed, scores count as assisted."
          longest={MAX_SEED_LENGTH}
          value={seed}
          onChange={setSeed}
        />
      )}
      <ButtonRow className={styles.buttons}>
        {extras}
        {mode.daily && startDaily && (
          <Button icon={Sunrise} onPress={startDaily}>
            Daily game
          </Button>
        )}
        <Button type="submit" look="primary" unavailable={!canStart} className={styles.start}>
          Start
        </Button>
      </ButtonRow>
    </form>
  );
}
