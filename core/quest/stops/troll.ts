import { counted } from '../../game/words';
import {
  guestIn,
  withWare,
  type Gauntlet,
  type Guest,
  type Hero,
} from '../../modes/troll/gauntlet/content';
import { dealDuel, dealToll } from '../../modes/troll/gauntlet/deal';
import type { Position } from '../../modes/troll/gauntlet/position';
import { gauntlet } from '../../modes/troll/gauntlet/ruleset';
import { troll } from '../../modes/troll/mode';
import type { Villain } from '../stock/villains';
import type { StopGame } from './stop-game';
const HEALTH = 10;

/** By danger: how often perfect play wins with no boon. */
const CHANCES = {
  toll: [0.99, 0.98, 0.95, 0.9, 0.8, 0.66],
  duel: [0.97, 0.95, 0.9, 0.8, 0.62, 0.45],
};

const CHANCE_AT_RISE = [1, 0.65, 0.25];

function guestOf({ name, habit, weapon }: Villain): Guest {
  return {
    name,
    habit,
    weapon,
    enters: `${name} sighs, and sees to it personally.`,
    falls: `${name} has had enough.`,
    kills: `${name} has the last word.`,
    isLeft: `${name} watches you go.`,
  };
}

export const toll: StopGame<Gauntlet, Position> = {
  mode: troll,
  rules: gauntlet,
  untold: ['summoned', 'nightFell', 'paid', 'fellShort'],
  fineWin: 'win on the first night, with 3 health or more',

  prepare({ seed, danger, rise, villain, wounds, gifts }) {
    const plain = { health: Math.round(HEALTH * (1 - wounds)), might: 0, aim: 0 };
    const armed = gifts.troll.reduce<Hero>(withWare, plain);
    const hero = { ...armed, health: Math.min(30, armed.health) };
    const chance = (CHANCES[villain ? 'duel' : 'toll'][danger] ?? 0) * (CHANCE_AT_RISE[rise] ?? 1);
    const content = villain
      ? dealDuel(seed, guestOf(villain), chance, hero)
      : dealToll(seed, { nights: 2, chance, hero });
    return { options: { rules: 'gauntlet' }, content };
  },

  aimOf({ target, nights }) {
    const guest = guestIn({ nights });
    return guest
      ? `Fell ${guest.name}. Running away loses the round.`
      : `Bank ${target} gold in ${counted(nights.length, 'night')}. Run to bank what you hold; die, and you lose it.`;
  },

  appraise: ({ heroHealth, ledger }, { content }) => ({
    harm: 1 - heroHealth / content.hero.health,
    isFine: ledger.length === 1 && heroHealth >= 3,
  }),
};
