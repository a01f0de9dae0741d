import type { GameId } from '../../../core/quest/gifts';
import type { ModeDoor, ModeScreens } from '../../game/mode-screens';
import { tilesDoor } from '../2048/door';
import { screens as tiles } from '../2048/screens';
import { adventureDoor } from '../adventure/door';
import { screens as adventure } from '../adventure/screens';
import { dungeonDoor } from '../dungeon/door';
import { screens as dungeon } from '../dungeon/screens';
import { raidDoor } from '../raid/door';
import { screens as raid } from '../raid/screens';
import { trollDoor } from '../troll/door';
import { screens as troll } from '../troll/screens';

/** A stop is played on its game's own screen, in that game's colour. */
export const GAMES: Record<GameId, { readonly door: ModeDoor; readonly screens: ModeScreens }> = {
  troll: { door: trollDoor, screens: troll },
  dungeon: { door: dungeonDoor, screens: dungeon },
  raid: { door: raidDoor, screens: raid },
  adventure: { door: adventureDoor, screens: adventure },
  '2048': { door: tilesDoor, screens: tiles },
};
