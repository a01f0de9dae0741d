import type { ReactNode } from 'react';
import Anvil from '~icons/game-icons/anvil';
import Bookshelf from '~icons/game-icons/bookshelf';
import Cards from '~icons/game-icons/card-pick';
import Cog from '~icons/game-icons/cog';
import Brazier from '~icons/game-icons/fire-bowl';
import Help from '~icons/game-icons/help';
import Sparkles from '~icons/game-icons/sparkles';
import Trophy from '~icons/game-icons/trophy-cup';
import { doors } from '../../modes/registry';
import { CommandButton, useWindowTitle } from '../Frame';
import { Door } from './Door';
import styles from './Hall.module.css';

export function Hall(): ReactNode {
  useWindowTitle('Emberhall');
  const brazier = (
    <span aria-hidden className={styles.brazier}>
      <Brazier />
    </span>
  );
  return (
    <main tabIndex={-1} aria-label="Hall" className={styles.hall}>
      <div className={styles.title}>
        {brazier}
        <div>
          <h1>Emberhall</h1>
          <p>Come in out of the dark. Every game waits where you left it.</p>
        </div>
        {brazier}
      </div>
      <div className={styles.doors}>
        {doors.map((door, place) => (
          <Door key={door.id} door={door} hotkey={String(place + 1)} />
        ))}
      </div>
      <nav aria-label="Side rooms" className={styles.rooms}>
        <CommandButton command="newGame" label="New game" icon={Sparkles} />
        <CommandButton command="library" icon={Bookshelf} />
        <CommandButton command="scores" icon={Trophy} />
        <CommandButton command="practice" icon={Cards} />
        <CommandButton command="workshop" icon={Anvil} />
        <CommandButton command="settings" label="Settings" icon={Cog} />
        <CommandButton command="help" label="Help" icon={Help} />
      </nav>
    </main>
  );
}
