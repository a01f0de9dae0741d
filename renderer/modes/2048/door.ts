import { tilesName } from '../../../core/modes/2048/name';
import type { ModeDoor } from '../../game/mode-screens';
import { Emblem } from './Emblem';
import { help } from './help';

export const tilesDoor = {
  ...tilesName,
  hue: 75,
  emblem: Emblem,
  tagline: 'Slide and merge',
  about: 'Slide the tiles so that equal ones merge, and keep some room.',
  help,
} satisfies ModeDoor;
