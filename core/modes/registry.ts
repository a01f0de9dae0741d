import type { Mode } from '../game/mode';
import { quest } from '../quest/mode';
import { tiles } from './2048/mode';
import { adventure } from './adventure/mode';
import { dungeon } from './dungeon/mode';
import { raid } from './raid/mode';
import { troll } from './troll/mode';

/** In the order of the doors in the hall, and then its hearth. */
export const modes: readonly Mode[] = [troll, dungeon, raid, adventure, tiles, quest];

/** Nothing for a save of a mode that this version does not have. */
export function findMode(id: string): Mode | undefined {
  return modes.find((mode) => mode.id === id);
}
