import { useState, type ReactNode } from 'react';
import type { Offer } from '../../../core/game/ruleset';
import { useGame } from '../../game/game-context';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import styles from './Hand.module.css';

/** An offer that takes the player's own words. */
export function AnswerForm({
  offer,
  slot,
}: {
  readonly offer: Offer;
  readonly slot: string | undefined;
}): ReactNode {
  const { play } = useGame();
  const [answer, setAnswer] = useState('');
  return (
    <form
      className={styles.answer}
      style={{ gridArea: slot }}
      onSubmit={(event) => {
        event.preventDefault();
        play(offer.move + answer.trim());
        setAnswer('');
      }}
    >
      <TextField label={offer.label} value={answer} onChange={setAnswer} longest={200} autoFocus />
      <Button type="submit" look="primary" keys={['Enter']} unavailable={answer.trim() === ''}>
        {offer.label}
      </Button>
    </form>
  );
}
