import type { ModeView } from '../table/mode-view';
import { tilesView } from './2048/view';
import { adventureView } from './adventure/view';
import { dungeonView } from './dungeon/view';
import { raidView } from './raid/view';
import { trollView } from './troll/view';

/** In the order of the doors in the hall. */
export const views: readonly ModeView[] = [
  trollView,
  dungeonView,
  raidView,
  adventureView,
  tilesView,
];
