import Barrel from '~icons/game-icons/barrel';
import Candles from '~icons/game-icons/candles';
import Manacles from '~icons/game-icons/manacles';
import Crystals from '~icons/game-icons/crystal-cluster';
import Column from '~icons/game-icons/djed-pillar';
import Lantern from '~icons/game-icons/old-lantern';
import Mushrooms from '~icons/game-icons/mushrooms';
import Reeds from '~icons/game-icons/reed';
import Rope from '~icons/game-icons/rope-coil';
import Totem from '~icons/game-icons/snake-jar';
import Web from '~icons/game-icons/spider-web';
import Stalactites from '~icons/game-icons/stalactites';
import StonePile from '~icons/game-icons/stone-pile';
import Torch from '~icons/game-icons/torch';
import type { Light } from '../../../core/modes/dungeon/content/art';
import type { Placing } from '../../ui/Scene';

/** What surrounds every room of a dungeon that is lit in one way. */
interface Backdrop {
  readonly hue: number;
  readonly behind: readonly Placing[];
  readonly before: readonly Placing[];
  readonly isFlooded?: true;
}

function pair(placing: Placing): Placing[] {
  return [placing, { ...placing, x: 100 - placing.x, flipped: true }];
}

const PILLARS = pair({ icon: Column, x: 7, y: 74, size: 62, depth: 'far' });
const ROOF = pair({ icon: Stalactites, x: 17, y: 38, size: 46, depth: 'far' });
const RUBBLE: Placing = { icon: StonePile, x: 96, y: 105, size: 24, depth: 'near' };
const CANDLES = pair({ icon: Candles, x: 20, y: 50, size: 11, depth: 'fire' });

export const BACKDROPS: Record<Light, Backdrop> = {
  amber: {
    hue: 70,
    behind: [
      ...pair({ icon: Torch, x: 11, y: 50, size: 13, depth: 'fire' }),
      { icon: Manacles, x: 28, y: 50, size: 14, depth: 'far' },
      { icon: Web, x: 96, y: 22, size: 26, depth: 'far' },
    ],
    before: [RUBBLE, { icon: Barrel, x: 3, y: 106, size: 24, depth: 'near' }],
  },
  blue: {
    hue: 220,
    isFlooded: true,
    behind: [...PILLARS, ...pair({ icon: Lantern, x: 19, y: 48, size: 10, depth: 'fire' })],
    before: [
      { icon: Reeds, x: 4, y: 104, size: 28, depth: 'near' },
      { icon: Rope, x: 96, y: 105, size: 20, depth: 'near' },
    ],
  },
  red: {
    hue: 38,
    behind: [...pair({ icon: Totem, x: 9, y: 74, size: 34, depth: 'far' }), ...CANDLES],
    before: [RUBBLE],
  },
  green: {
    hue: 150,
    behind: [...ROOF, { icon: Torch, x: 10, y: 60, size: 12, depth: 'fire' }],
    before: [RUBBLE, { icon: Mushrooms, x: 5, y: 102, size: 18, depth: 'near' }],
  },
  violet: {
    hue: 385,
    behind: [...ROOF, ...CANDLES],
    before: pair({ icon: Crystals, x: 4, y: 104, size: 24, depth: 'near' }),
  },
};
