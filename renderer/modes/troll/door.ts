import TrollFace from '~icons/game-icons/troll';
import { trollName } from '../../../core/modes/troll/name';
import type { ModeDoor } from '../../game/mode-screens';
import { help } from './help';

export const trollDoor = {
  ...trollName,
  hue: 140,
  emblem: TrollFace,
  tagline: 'Push your luck',
  about: 'A hill full of trolls, a handful of dice, and the question of when to run.',
  help,
} satisfies ModeDoor;
