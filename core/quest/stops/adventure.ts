import { mapValues } from 'es-toolkit';
import { listed } from '../../game/words';
import { plain } from '../../messages/grammar';
import type { World } from '../../modes/adventure/content/world';
import { HERO } from '../../modes/adventure/expedition/generator/might';
import {
  generateOuting,
  type OutingOrder,
} from '../../modes/adventure/expedition/generator/outing';
import type { Position } from '../../modes/adventure/expedition/position';
import { expedition } from '../../modes/adventure/expedition/ruleset';
import { fullHealth } from '../../modes/adventure/expedition/sword';
import { goalsOf, wantsOf } from '../../modes/adventure/goal';
import { adventure } from '../../modes/adventure/mode';
import { describeWants } from '../../modes/adventure/words/descriptions';
import type { Villain } from '../stock/villains';
import type { StopGame } from './stop-game';
const HEALTH = 30;
const FIERCENESS_OF_A_RISE = { ordinary: 0.2, round: 0.35 };

/** By danger, beyond the shortest way and one rest. */
const SPARE_DAYLIGHT = [7, 6, 6, 5, 5, 4];

function keeperOf({ name, weapon, traits }: Villain): OutingOrder['keeper'] {
  return {
    name,
    picture: 'wizard',
    traits: [...traits],
    attacks: [`hits you with ${weapon}`],
    entrance: `${name} has been expecting you.`,
    loses: `${name} has had enough.`,
    wins: `${name} has the last word.`,
    place: {
      name: 'The Clearing',
      picture: 'stones',
      description: 'The snow has been trodden flat.',
    },
  };
}

export const ramble: StopGame<World, Position> = {
  mode: adventure,
  rules: expedition,
  untold: ['opened', 'arrived', 'died', 'stranded', 'crossed'],
  fineWin: 'arrive with 4 daylight left',

  prepare({ seed, name, goal = 'The Way On', danger, rise, villain, wounds, gifts }) {
    const { daylight = 0, health = 0, damage = 0, ...knacks } = gifts.adventure;
    const word = {
      word: 'Seasoned',
      ...mapValues(knacks, (amount = 0, knack) => Math.min(knack === 'aim' ? 8 : 99, amount)),
    };
    const content = generateOuting({
      seed,
      name,
      goal,
      danger,
      fierceness: 1 + rise * FIERCENESS_OF_A_RISE[villain ? 'round' : 'ordinary'],
      hero: {
        health: HEALTH + health,
        damage: HERO.damage + damage + Math.floor(danger / 2),
        wounds: Math.round(HEALTH * wounds),
        words: Object.keys(knacks).length > 0 ? [word] : [],
      },
      spareDaylight:
        (SPARE_DAYLIGHT[danger] ?? 0) + daylight - (villain?.bends === 'frost' ? 2 : 0),
      keeper: villain && keeperOf(villain),
    });
    return { options: {}, content };
  },

  aimOf(world) {
    const aims = goalsOf(world).map(
      ({ goal }) => `${goal.name}, with ${plain(describeWants(world, wantsOf(world, goal, [])))}`,
    );
    return `Reach ${listed(aims, 'or')}, before the daylight goes.`;
  },

  appraise: ({ health, carried, daylight }, { content }) => ({
    harm: 1 - health / fullHealth(content, carried),
    isFine: daylight >= 4,
  }),
};
