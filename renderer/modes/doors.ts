import type { ModeDoor } from '../table/mode-view';
import { tilesDoor } from './2048/door';
import { adventureDoor } from './adventure/door';
import { dungeonDoor } from './dungeon/door';
import { raidDoor } from './raid/door';
import { trollDoor } from './troll/door';

/** Apart from the views, so that the hall loads no game's screens. */
export const doors: readonly ModeDoor[] = [
  trollDoor,
  dungeonDoor,
  raidDoor,
  adventureDoor,
  tilesDoor,
];
