import type { ReactNode } from 'react';
import { useApp } from '../app-context';
import { Dialog } from './Dialog';
import styles from './dialogs.module.css';

export function About(): ReactNode {
  const version = useApp(({ context }) => context.version);
  return (
    <Dialog title="About Emberhall">
      <div className={styles.prose}>
        <p>
          Version {version}. Five small games that wait for you. It uses no network, and is free
          software under the MIT licence.
        </p>
        <h3>The games</h3>
        <p>
          The rules follow the Python exercise “Troll Battle”, “Dungeons and Pythons”,
          WorldOfTextCraft, the C++ course project “Adventure Game”, and Gabriele Cirulli’s 2048.
          The 2048 coach judges boards with Robert Xiao’s weights.
        </p>
        <h3>Art, type and sound</h3>
        <p>
          Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0,
          recoloured and arranged into scenes. Cinzel by Natanael Gama and Literata by TypeTogether,
          under the SIL Open Font License. Sounds are made with Frank Force’s ZzFX.
        </p>
      </div>
    </Dialog>
  );
}
