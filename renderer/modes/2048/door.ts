import Sparkles from '~icons/game-icons/sparkles';
import { tilesName } from '../../../core/modes/2048/name';
import type { ModeDoor } from '../../game/mode-screens';
import { Emblem } from './Emblem';
import { help } from './help';

export const tilesDoor = {
  ...tilesName,
  hue: 75,
  emblem: Emblem,
  tagline: 'Slide, merge, and keep some room.',
  scenery: [
    { icon: Sparkles, x: 50, y: 44, size: 56, depth: 'far' },
    { icon: Emblem, x: 50, y: 86, size: 70 },
  ],
  help,
} satisfies ModeDoor;
