import type { Mode } from '../game/mode';
import { tiles } from './2048/mode';
import { adventure } from './adventure/mode';
import { dungeon } from './dungeon/mode';
import { raid } from './raid/mode';
import { troll } from './troll/mode';

/** In the order of the doors in the hall. */
export const modes: readonly Mode[] = [troll, dungeon, raid, adventure, tiles];
