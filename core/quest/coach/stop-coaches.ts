import type { Coach } from '../../study/coach';
import { lockCoach } from '../../modes/2048/lock/coach/coach';
import { expeditionCoach } from '../../modes/adventure/expedition/coach/coach';
import { dungeonCoach } from '../../modes/dungeon/classic/coach/coach';
import { raidCoach } from '../../modes/raid/classic/coach/coach';
import { gauntletCoach } from '../../modes/troll/gauntlet/coach/coach';
import type { GameId } from '../gifts';

export const STOP_COACHES: Record<GameId, Coach> = {
  troll: gauntletCoach,
  dungeon: dungeonCoach,
  raid: raidCoach,
  adventure: expeditionCoach,
  '2048': lockCoach,
};
