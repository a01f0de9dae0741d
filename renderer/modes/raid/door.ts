import Overlord from '~icons/game-icons/overlord-helm';
import { raidName } from '../../../core/modes/raid/name';
import type { ModeDoor } from '../../game/mode-screens';
import { help } from './help';

export const raidDoor = {
  ...raidName,
  hue: 245,
  emblem: Overlord,
  tagline: 'Puzzles with no luck',
  about:
    'A small party against bosses whose every move is in plain view. Nothing is rolled: each fight is a puzzle.',
  help,
} satisfies ModeDoor;
