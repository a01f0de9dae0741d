import styles from './Duel.module.css';
import type { ReactNode } from 'react';
import type { Preview } from '../../core/game/preview';
import { COMMON } from '../../core/messages/messages';
import { Worded } from '../game/Worded';
import { Dice, type Roll } from './Dice';
import { Fighter, type FighterProps } from './Fighter';

interface DuelProps {
  readonly hero: FighterProps;
  readonly foe: FighterProps;
  readonly preview?: Preview | undefined;
  readonly intent?: ReactNode;
  /** What the hero holds. */
  readonly tokens?: ReactNode;
  readonly rolls?: readonly Roll[];
  /** What the last round took from each side, if the last move was one. */
  readonly round?: { readonly dealt: number; readonly taken: number } | false | undefined;
}

/** A hero and one foe, face to face, with the last round between them. */
export function Duel({
  hero,
  foe,
  preview,
  intent,
  tokens,
  rolls = [],
  round,
}: DuelProps): ReactNode {
  return (
    <div className={styles.duel}>
      <div className={styles.above}>{tokens}</div>
      <section aria-label="Hero" className={styles.side}>
        <Fighter {...hero} change={preview?.hero} />
      </section>
      <div aria-hidden className={styles.between}>
        <Dice rolls={rolls} />
        {round && (
          <p>
            <Worded>{COMMON.lastRound(round)}</Worded>
          </p>
        )}
      </div>
      <div className={styles.above}>{intent}</div>
      <section aria-label="Foe" className={styles.side}>
        <Fighter {...foe} isFoe change={preview?.foe} />
      </section>
    </div>
  );
}
