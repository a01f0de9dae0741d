import { HERO } from '../../modes/adventure/expedition/generator/might';
import { generateOuting } from '../../modes/adventure/expedition/generator/outing';
import { expedition } from '../../modes/adventure/expedition/ruleset';
import { adventure } from '../../modes/adventure/mode';
import type { StopGame } from './stop-game';

const DAYLIGHT = 10;
/** By danger. The creatures grow with it too. */
const HEALTH = { ordinary: [30, 26, 24, 25, 26, 27], setPiece: [26, 26, 24, 28, 22, 21] };

export const ramble: StopGame = {
  mode: adventure,
  rules: expedition,
  prepare: ({ seed, danger, isSetPiece, gifts }) => ({
    options: {},
    content: generateOuting(seed, danger, {
      health:
        (HEALTH[isSetPiece ? 'setPiece' : 'ordinary'][danger] ?? HERO.health) +
        gifts.adventureHealth,
      damage: HERO.damage + gifts.adventureDamage + Math.floor(danger / 2),
      daylight: DAYLIGHT + gifts.daylight,
    }),
  }),
};
