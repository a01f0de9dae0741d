import type { Coach } from '../game/coach';
import { questCoachOf } from '../quest/coach/coach';
import { tilesCoach } from './2048/coach';
import { adventureCoach } from './adventure/coach';
import { dungeonCoach } from './dungeon/coach';
import { raidCoach } from './raid/coach';
import { trollCoach } from './troll/coach';

const gameCoaches = {
  troll: trollCoach,
  dungeon: dungeonCoach,
  raid: raidCoach,
  adventure: adventureCoach,
  '2048': tilesCoach,
};

/** By mode id. Apart from the modes, so that only the worker that searches ever loads them. */
export const coaches: Readonly<Partial<Record<string, Coach>>> = {
  ...gameCoaches,
  quest: questCoachOf(gameCoaches),
};
