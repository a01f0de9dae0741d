import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { launch } from '../launch';
import styles from './dialogs.module.css';
import { closeDialog } from './open-dialog';

export function About(): ReactNode {
  return (
    <Dialog title="About Emberhall" onClose={closeDialog}>
      <div className={styles.prose}>
        <p>
          Version {launch.version}. Five small games that wait for you. It uses no network, and is
          free software under the MIT licence.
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
