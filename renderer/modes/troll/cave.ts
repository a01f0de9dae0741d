import Bat from '~icons/game-icons/bat';
import Campfire from '~icons/game-icons/campfire';
import Crystals from '~icons/game-icons/crystal-cluster';
import Mushrooms from '~icons/game-icons/mushrooms';
import Stalactites from '~icons/game-icons/stalactites';
import StonePile from '~icons/game-icons/stone-pile';
import type { Placing } from '../../ui/Scene';

export const CAVE: Placing[] = [
  { icon: Stalactites, x: 16, y: 44, size: 50, depth: 'far' },
  { icon: Stalactites, x: 50, y: 32, size: 40, depth: 'far', flipped: true },
  { icon: Stalactites, x: 86, y: 46, size: 54, depth: 'far' },
  { icon: Bat, x: 30, y: 44, size: 9, depth: 'near' },
  { icon: Crystals, x: 93, y: 78, size: 20, depth: 'far' },
  { icon: StonePile, x: 6, y: 76, size: 22, depth: 'far' },
  { icon: Campfire, x: 33, y: 96, size: 12, depth: 'fire' },
];
export const FOREGROUND: Placing[] = [
  { icon: Mushrooms, x: 5, y: 102, size: 18, depth: 'near' },
  { icon: StonePile, x: 95, y: 105, size: 28, depth: 'near' },
];
