import TreasureMap from '~icons/game-icons/treasure-map';
import { adventureName } from '../../../core/modes/adventure/name';
import type { ModeDoor } from '../../game/mode-screens';
import { help } from './help';

export const adventureDoor = {
  ...adventureName,
  hue: 200,
  emblem: TreasureMap,
  tagline: 'Explore before dark',
  about:
    'Walk a map of puzzles, chests and unreasonable animals. Every prize is a word for your sword.',
  help,
} satisfies ModeDoor;
