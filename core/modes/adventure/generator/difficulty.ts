import type { Dice } from '../../../game/random';
import { HERO_EXTRA, type Power, type Strength } from '../hero';
import { chanceToWin, freshBout } from '../odds';
import type { Might } from '../world';

/** What a prize adds, from least to most: for opening or solving something, and for a fight. */
const AMOUNTS: Record<Power, Record<'found' | 'won', readonly [number, number]>> = {
  damage: { found: [2, 3], won: [3, 5] },
  health: { found: [4, 7], won: [7, 10] },
  armour: { found: [1, 1], won: [1, 2] },
  luck: { found: [15, 20], won: [20, 30] },
};

export function rollAmount(dice: Dice, power: Power, how: 'found' | 'won'): number {
  return dice.between(...AMOUNTS[power][how]);
}

function mightAgainst(hero: Strength, rounds: number, meanWound: number): Might {
  const spread = Math.min(25, Math.ceil(meanWound / 2));
  return {
    health: rounds * (hero.damage + HERO_EXTRA / 2),
    damage: Math.max(1, hero.armour + meanWound - spread),
    extra: 2 * spread,
  };
}

/** Lasts about four rounds against this hero, and in them takes about this share of their health. */
export function matchFor(hero: Strength, percentOfHealth: number): Might {
  return mightAgainst(hero, 4, Math.round((hero.health * percentOfHealth) / 350));
}

const KEEPER_ROUNDS = 5;
const KEEPER_ODDS = 0.85;

/** The hardest hitter that a hero with every prize still beats at the odds above, in one attempt. */
export function keeperFor(hero: Strength): Might {
  for (let meanWound = Math.ceil(hero.health / (KEEPER_ROUNDS - 1)); ; meanWound--) {
    const might = mightAgainst(hero, KEEPER_ROUNDS, meanWound);
    if (chanceToWin(hero, might, freshBout(might, hero.health)) >= KEEPER_ODDS) return might;
  }
}
