import type { ReactNode } from 'react';
import Cactus from '~icons/game-icons/cactus';
import Lamp from '~icons/game-icons/ceiling-light';
import City from '~icons/game-icons/modern-city';
import Peaks from '~icons/game-icons/peaks';
import Pine from '~icons/game-icons/pine-tree';
import Planet from '~icons/game-icons/ringed-planet';
import StreetLight from '~icons/game-icons/street-light';
import Window from '~icons/game-icons/window';
import type { BackdropName } from '../../core/content/pictures';
import type { Icon } from '../ui/icon';
import styles from './Backdrop.module.css';

interface Placing {
  readonly icon: Icon;
  /** Where its middle stands and where its feet are, in percent of the table's width and height. */
  readonly x: number;
  readonly y: number;
  /** In percent of the table's shorter side. */
  readonly size: number;
  readonly depth: 'far' | 'near' | 'fire';
}

function pair(
  icon: Icon,
  x: number,
  y: number,
  size: number,
  depth: Placing['depth'] = 'far',
): Placing[] {
  return [x, 100 - x].map((own) => ({ icon, x: own, y, size, depth }));
}

const FIGURES: Record<BackdropName, readonly Placing[]> = {
  tiles: pair(Lamp, 30, 15, 16, 'fire'),
  timber: pair(Window, 13, 56, 26),
  forest: [...pair(Pine, 8, 78, 66), ...pair(Pine, 28, 73, 44)],
  street: [...pair(City, 16, 73, 52), ...pair(StreetLight, 4, 98, 52, 'near')],
  desert: pair(Cactus, 8, 80, 34),
  snow: [...pair(Peaks, 20, 74, 52), ...pair(Pine, 3, 102, 36, 'near')],
  stars: [{ icon: Planet, x: 86, y: 44, size: 26, depth: 'far' }],
  plain: [],
};

interface BackdropProps {
  readonly name: BackdropName | undefined;
  /** The author's own, which fills the scene. */
  readonly picture: Icon | undefined;
}

/** A piece's own scenery, behind the cards. */
export function Backdrop({ name = 'plain', picture: Picture }: BackdropProps): ReactNode {
  if (Picture) return <Picture aria-hidden className={styles.own} />;
  return (
    <>
      <div className={styles.backdrop} data-name={name} />
      {FIGURES[name].map(({ icon: Art, x, y, size, depth }, place) => (
        <Art
          key={place}
          aria-hidden
          className={styles.figure}
          data-depth={depth}
          style={{ '--x': x, '--y': y, '--size': size }}
        />
      ))}
    </>
  );
}
