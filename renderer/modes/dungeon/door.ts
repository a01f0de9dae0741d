import Gate from '~icons/game-icons/dungeon-gate';
import Snake from '~icons/game-icons/snake';
import Torch from '~icons/game-icons/torch';
import { dungeonName } from '../../../core/modes/dungeon/name';
import type { ModeDoor } from '../../game/mode-screens';
import { help } from './help';

export const dungeonDoor = {
  ...dungeonName,
  hue: 42,
  emblem: Gate,
  tagline: 'Three dungeons down, and you are on the menu.',
  scenery: [
    { icon: Gate, x: 50, y: 76, size: 96, depth: 'far' },
    { icon: Torch, x: 14, y: 44, size: 22, depth: 'fire' },
    { icon: Snake, x: 52, y: 92, size: 66 },
  ],
  help,
} satisfies ModeDoor;
