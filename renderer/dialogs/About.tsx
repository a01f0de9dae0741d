import literata from '@fontsource-variable/literata/LICENSE?raw';
import cinzel from '@fontsource/cinzel/LICENSE?raw';
import type { ReactNode } from 'react';
import { ART_LICENCE } from '../../core/credits';
import { useApp } from '../app-context';
import { classes } from '../ui/classes';
import about from './About.module.css';
import { Dialog } from './Dialog';
import styles from './dialogs.module.css';

const FONT_LICENCES = { Cinzel: cinzel, Literata: literata };

export function About(): ReactNode {
  const version = useApp(({ context }) => context.version);
  return (
    <Dialog title="About Emberhall">
      <div className={classes(styles.prose, about.about)}>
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
          Icons by Lorc, Delapouite and the other artists of game-icons.net, recoloured and arranged
          into scenes, under CC BY 3.0:{' '}
          <a href={ART_LICENCE} target="_blank" rel="noreferrer">
            {ART_LICENCE}
          </a>
        </p>
        <p>
          Cinzel by Natanael Gama and Literata by TypeTogether, under the SIL Open Font License.
          Sounds are made with Frank Force’s ZzFX.
        </p>
        {Object.entries(FONT_LICENCES).map(([font, text]) => (
          <details key={font}>
            <summary>The licence of {font}</summary>
            <p>{text}</p>
          </details>
        ))}
      </div>
    </Dialog>
  );
}
