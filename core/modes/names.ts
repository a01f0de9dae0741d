import type { ModeName } from '../game/mode';
import { questName } from '../quest/name';
import { tilesName } from './2048/name';
import { adventureName } from './adventure/name';
import { dungeonName } from './dungeon/name';
import { raidName } from './raid/name';
import { trollName } from './troll/name';

/** What the app's chart knows of each mode before it has loaded, in the order of the doors. */
export const modeNames: readonly ModeName[] = [
  trollName,
  dungeonName,
  raidName,
  adventureName,
  tilesName,
  questName,
];

export function findModeName(id: string): ModeName | undefined {
  return modeNames.find((name) => name.id === id);
}
