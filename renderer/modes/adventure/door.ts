import Signpost from '~icons/game-icons/direction-signs';
import Grass from '~icons/game-icons/grass';
import Sheep from '~icons/game-icons/sheep';
import Sun from '~icons/game-icons/sun';
import TreasureMap from '~icons/game-icons/treasure-map';
import Windmill from '~icons/game-icons/windmill';
import { adventureName } from '../../../core/modes/adventure/name';
import type { ModeDoor } from '../../game/mode-screens';
import { help } from './help';

export const adventureDoor = {
  ...adventureName,
  hue: 200,
  emblem: TreasureMap,
  tagline: 'A map, a sword, and far too much trifle.',
  scenery: [
    { icon: Sun, x: 70, y: 32, size: 26, depth: 'fire' },
    { icon: Windmill, x: 76, y: 70, size: 52, depth: 'far' },
    { icon: Signpost, x: 34, y: 84, size: 70 },
    { icon: Sheep, x: 74, y: 90, size: 34 },
    { icon: Grass, x: 12, y: 103, size: 34, depth: 'near' },
  ],
  help,
} satisfies ModeDoor;
