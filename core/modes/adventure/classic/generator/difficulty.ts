import type { Dice } from '../../../../game/random';
import type { Might } from '../../content/world';
import { HERO_EXTRA, type Power, type Strength } from '../../hero';
import { chanceToWin, freshBout } from '../coach/odds';

/** The types of room that hold a prize. */
export type Source = 'chest' | 'puzzle' | 'joker' | 'fight';

/** What a prize adds, from least to most. Those of fights are the largest. */
const AMOUNTS: Record<Power, Record<'usual' | 'fight', readonly [number, number]>> = {
  damage: { usual: [2, 3], fight: [3, 5] },
  health: { usual: [4, 7], fight: [7, 10] },
  armour: { usual: [1, 1], fight: [1, 2] },
  luck: { usual: [15, 20], fight: [20, 30] },
};

export function rollAmount(dice: Dice, power: Power, source: Source): number {
  return dice.between(...AMOUNTS[power][source === 'fight' ? 'fight' : 'usual']);
}

const ROUNDS = 4;

/** Blows vary widely, so that a hero who is a prize or two short is an underdog and not doomed. */
function mightAgainst(hero: Strength, meanWound: number): Might {
  const spread = Math.min(25, Math.ceil((meanWound * 4) / 5));
  return {
    health: ROUNDS * (hero.damage + HERO_EXTRA / 2),
    damage: Math.max(1, hero.armour + meanWound - spread),
    extra: 2 * spread,
  };
}

/** Lasts about four rounds against this hero, and in them takes about this share of their health. */
export function matchFor(hero: Strength, percentOfHealth: number): Might {
  return mightAgainst(hero, Math.round((hero.health * percentOfHealth) / (100 * (ROUNDS - 0.5))));
}

/** Makes the keeper the toughest creature of its world, even where no prize adds to damage. */
const KEEPER_BULK = 5;
const KEEPER_ODDS = 0.8;

/** The hardest hitter that a hero with every prize still beats at the odds above, in one attempt. */
export function keeperFor(hero: Strength): Might {
  for (let meanWound = Math.ceil(hero.health / (ROUNDS - 1)); ; meanWound--) {
    const usual = mightAgainst(hero, meanWound);
    const might = { ...usual, health: usual.health + KEEPER_BULK };
    if (chanceToWin(hero, might, freshBout(might, hero.health)) >= KEEPER_ODDS) return might;
  }
}
