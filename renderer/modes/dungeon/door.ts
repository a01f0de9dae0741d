import Gate from '~icons/game-icons/dungeon-gate';
import { dungeonName } from '../../../core/modes/dungeon/name';
import type { ModeDoor } from '../../game/mode-screens';
import { help } from './help';

export const dungeonDoor = {
  ...dungeonName,
  hue: 42,
  emblem: Gate,
  tagline: 'Fight your way down',
  about:
    'Go down room by room, read what each monster is about to do, and come back with more than you took.',
  help,
} satisfies ModeDoor;
