import styles from './StartForm.module.css';
import { useState, type ReactNode } from 'react';
import type { Choices } from '../../core/app/app.types';
import { usesSeed } from '../../core/game/mode';
import { MAX_SEED_LENGTH } from '../../core/game/saves/save';
import { Button, ButtonRow } from '../ui/Button';
import { TextField, type FieldProps } from '../ui/fields';
import { useStarter } from './starter';

export function SeedField(props: Omit<FieldProps<string>, 'label'>): ReactNode {
  return (
    <TextField
      label="Seed"
      placeholder="Left to chance"
      hint="The same seed gives the same game. With a typed seed, scores count as assisted."
      longest={MAX_SEED_LENGTH}
      {...props}
    />
  );
}

interface StartFormProps extends Omit<Choices, 'seed'> {
  readonly canStart?: boolean;
  /** More buttons, beside Start. */
  readonly extras?: ReactNode;
  readonly children: ReactNode;
}

/** What a player's files hold, followed by a seed and a way to start. */
export function StartForm({
  options,
  content,
  canStart = true,
  extras,
  children,
}: StartFormProps): ReactNode {
  const { mode, start } = useStarter();
  const [seed, setSeed] = useState('');
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (canStart) start({ options, content, seed });
      }}
    >
      {children}
      {usesSeed(mode, options) && <SeedField value={seed} onChange={setSeed} />}
      <ButtonRow className={styles.buttons}>
        {extras}
        <Button type="submit" look="primary" unavailable={!canStart} className={styles.start}>
          Start
        </Button>
      </ButtonRow>
    </form>
  );
}
