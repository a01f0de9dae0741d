import { dealGauntlet } from '../../modes/troll/gauntlet/deal';
import { gauntlet } from '../../modes/troll/gauntlet/ruleset';
import { troll } from '../../modes/troll/mode';
import type { StopGame } from './stop-game';

const HEALTH = 10;
/** By danger: how often perfect play pays the toll, before any boon. */
const CHANCES = {
  ordinary: [0.95, 0.92, 0.86, 0.78, 0.68, 0.55],
  setPiece: [0.95, 0.95, 0.9, 0.82, 0.6, 0.28],
};

export const toll: StopGame = {
  mode: troll,
  rules: gauntlet,
  prepare: ({ seed, danger, isSetPiece, gifts }) => ({
    options: { rules: 'gauntlet' },
    content: dealGauntlet(seed, {
      nights: isSetPiece ? 2 : 1,
      chance: CHANCES[isSetPiece ? 'setPiece' : 'ordinary'][danger],
      hero: { health: HEALTH + gifts.trollHealth, might: gifts.trollMight, aim: gifts.trollAim },
      richer: gifts.trollHoard,
    }),
  }),
};
