import Columns from '~icons/game-icons/ancient-columns';
import Overlord from '~icons/game-icons/overlord-helm';
import Swordman from '~icons/game-icons/swordman';
import { raidName } from '../../../core/modes/raid/name';
import type { ModeDoor } from '../../game/mode-screens';
import { help } from './help';

export const raidDoor = {
  ...raidName,
  hue: 245,
  emblem: Overlord,
  tagline: 'A party, a boss, and no luck at all.',
  scenery: [
    { icon: Columns, x: 50, y: 72, size: 104, depth: 'far' },
    { icon: Overlord, x: 50, y: 72, size: 76 },
    { icon: Swordman, x: 20, y: 102, size: 40, depth: 'near' },
    { icon: Swordman, x: 80, y: 102, size: 40, depth: 'near', flipped: true },
  ],
  help,
} satisfies ModeDoor;
