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
import styles from './Backdrop.module.css';
import type { Icon } from './icon';
import { Scenery, type Placing } from './Scene';

function pair(
  icon: Icon,
  x: number,
  y: number,
  size: number,
  depth: Placing['depth'] = 'far',
): Placing[] {
  return [x, 100 - x].map((own) => ({ icon, x: own, y, size, depth, flipped: own > 50 }));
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

/** What a piece puts in a scene in place of the game's own bricks or meadow. */
export function Backdrop({ name = 'plain', picture: Picture }: BackdropProps): ReactNode {
  if (Picture) return <Picture aria-hidden className={styles.own} />;
  return (
    <>
      <div className={styles.backdrop} data-name={name} />
      <Scenery figures={FIGURES[name]} />
    </>
  );
}
