import type { ReactNode } from 'react';
import type { Game } from '../../../core/game/game';
import { listed } from '../../../core/game/words';
import { countFound, noveltiesOf } from '../../../core/records/chronicle';
import { trophiesFrom } from '../../../core/records/trophies';
import { useScores } from '../../app-context';
import { TROPHY_PICTURES } from '../chronicle/trophy-pictures';
import styles from './Ending.module.css';

/** Past this many, they are only counted. */
const MOST_NAMED = 2;

/** What this game has added to the chronicle. */
export default function Novelties({ game }: { readonly game: Game }): ReactNode {
  const scores = useScores();
  const novelties = noveltiesOf(scores, game.id, game.mode.collections?.() ?? []);
  const lines = novelties.map(({ collection, names }) => {
    const { noun, items } = collection;
    const what = `${noun[names.length > 1 ? 1 : 0]}${names.length > MOST_NAMED ? '' : `: ${listed(names)}`}`;
    const count = names.length > 1 ? names.length : 'A';
    return `${count} new ${what} (${countFound(collection, scores)} of ${items.length}).`;
  });
  return (
    <div role="status" className={styles.novelties}>
      {trophiesFrom(scores, game.id).map(({ id, title, deed }) => {
        const Art = TROPHY_PICTURES[id];
        return (
          <p key={id} data-tip={deed} className={styles.trophy}>
            <Art aria-hidden /> Trophy: {title}
          </p>
        );
      })}
      {lines.length > 0 && <p>{lines.join(' ')}</p>}
    </div>
  );
}
