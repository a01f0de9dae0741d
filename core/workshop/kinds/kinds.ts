import type { KindName } from '../draft';
import { dungeonKind } from './dungeon';
import type { Kind } from './kind';
import { raidKind } from './raid';
import { worldKind } from './world';

export const KINDS: Readonly<Record<KindName, Kind>> = {
  dungeon: dungeonKind,
  world: worldKind,
  raid: raidKind,
};
