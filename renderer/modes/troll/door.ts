import Stalactites from '~icons/game-icons/stalactites';
import StonePile from '~icons/game-icons/stone-pile';
import Troll from '~icons/game-icons/brute';
import { trollName } from '../../../core/modes/troll/name';
import type { ModeDoor } from '../../game/mode-screens';
import { help } from './help';

export const trollDoor = {
  ...trollName,
  hue: 140,
  emblem: Troll,
  tagline: 'One cave, one troll, one question.',
  scenery: [
    { icon: Stalactites, x: 50, y: 56, size: 100, depth: 'far' },
    { icon: Troll, x: 50, y: 86, size: 82 },
    { icon: StonePile, x: 12, y: 104, size: 42, depth: 'near' },
  ],
  help,
} satisfies ModeDoor;
