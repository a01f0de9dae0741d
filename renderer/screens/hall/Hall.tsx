import { lazy, Suspense, type ReactNode } from 'react';
import Anvil from '~icons/game-icons/anvil';
import Bookshelf from '~icons/game-icons/bookshelf';
import Cards from '~icons/game-icons/card-pick';
import Cog from '~icons/game-icons/cog';
import Brazier from '~icons/game-icons/fire-bowl';
import Help from '~icons/game-icons/help';
import { KEEPER, keeperSays } from '../../../core/records/keeper';
import { trophiesOn } from '../../../core/records/trophies';
import { useApp, useScores } from '../../app-context';
import { questDoor } from '../../modes/quest/door';
import { doors } from '../../modes/registry';
import { CommandButton, useWindowTitle } from '../Frame';
import { Surface } from '../Surface';
import { ChronicleAlcove, TodayAlcove } from './Alcoves';
import { Door } from './Door';
import styles from './Hall.module.css';
import { Hearth } from './Hearth';

/** Its pictures are many, so the hall does not wait for them. */
const Wall = lazy(() => import('./Wall'));

export function Hall(): ReactNode {
  useWindowTitle('Emberhall');
  const games = useApp(({ context }) => context.games);
  const hasTrophies = trophiesOn(useScores()).length > 0;
  const wall = (side: 0 | 1): ReactNode => (
    <div className={styles.wall}>
      <Suspense>{hasTrophies && <Wall side={side} />}</Suspense>
    </div>
  );
  const brazier = (
    <span aria-hidden className={styles.brazier}>
      <Brazier />
    </span>
  );
  return (
    <main tabIndex={-1} aria-label="Hall">
      <Surface label="Hall" className={styles.hall}>
        <div className={styles.top}>
          {wall(0)}
          <div className={styles.title}>
            {brazier}
            <h1>Emberhall</h1>
            {brazier}
            <p>
              “{keeperSays(games)}” <cite>{KEEPER}</cite>
            </p>
          </div>
          {wall(1)}
        </div>
        <div role="toolbar" aria-label="Doors" className={styles.doors}>
          {doors
            .filter((door) => door !== questDoor)
            .map((door, place) => (
              <Door key={door.id} door={door} hotkey={String(place + 1)} isFirst={place === 0} />
            ))}
        </div>
        <div className={styles.fireside}>
          <TodayAlcove />
          <Hearth />
          <ChronicleAlcove />
        </div>
        <nav aria-label="Side rooms" className={styles.rooms}>
          <CommandButton command="library" icon={Bookshelf} />

          <CommandButton command="practice" icon={Cards} />
          <CommandButton command="workshop" icon={Anvil} />
          <CommandButton command="settings" label="Settings" icon={Cog} />
          <CommandButton command="help" label="Help" icon={Help} />
        </nav>
      </Surface>
    </main>
  );
}
