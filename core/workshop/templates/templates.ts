import type { KindName } from '../draft';
import dungeon from './dungeon.yaml?raw';
import raid from './raid.yaml?raw';
import story from './story.yaml?raw';
import world from './world.yaml?raw';

/** Small pieces to begin from. Each passes the check without a warning. */
export const TEMPLATES: Readonly<Record<KindName | 'story', string>> = {
  dungeon,
  story,
  world,
  raid,
};
