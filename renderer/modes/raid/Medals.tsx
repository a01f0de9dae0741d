import type { ReactNode } from 'react';
import Bronze from '~icons/game-icons/medal';
import Silver from '~icons/game-icons/ribbon-medal';
import Gold from '~icons/game-icons/star-medal';
import { capitalised } from '../../../core/game/words';
import { plain } from '../../../core/messages/grammar';
import type { Par } from '../../../core/modes/raid/content/built-in';
import { MEDALS, termsOf, type Medal } from '../../../core/modes/raid/classic/par';
import styles from './Medals.module.css';

const ART = { bronze: Bronze, silver: Silver, gold: Gold };

function isWithin(medal: Medal, earned: Medal | undefined): boolean {
  return earned !== undefined && MEDALS.indexOf(medal) <= MEDALS.indexOf(earned);
}

/** The highest medal that was won, in a picture and a word. */
export function MedalMark({ medal }: { readonly medal: Medal }): ReactNode {
  const Art = ART[medal];
  return (
    <b className={styles.mark} data-medal={medal}>
      <Art aria-hidden /> {capitalised(medal)}
    </b>
  );
}

interface MedalTermsProps {
  readonly par: Par;
  /** Absent until the battle has ended. */
  readonly result?: Medal | 'none';
}

/** What each medal asks for, and after the battle, which were earned. */
export function MedalTerms({ par, result }: MedalTermsProps): ReactNode {
  return (
    <ul aria-label="Medals" className={styles.terms}>
      {MEDALS.map((medal) => {
        const isEarned = result !== 'none' && isWithin(medal, result);
        return (
          <li key={medal} data-earned={result && isEarned}>
            <MedalMark medal={medal} /> <span>{plain(termsOf(medal, par))}</span>
            {result && (
              <span className="visually-hidden">{isEarned ? ': earned' : ': missed'}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
