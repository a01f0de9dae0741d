import { sumBy } from 'es-toolkit';
import { MOST_HEALTH, prizeAt, type Enhancement, type Might, type World } from './content/world';

/** Each of the hero's blows does 0 to this much more than the sword's damage. */
export const HERO_EXTRA = 10;
/** However strong the hero, a challenge that is won takes at least this many rounds. */
export const FEWEST_ROUNDS = 3;

export const POWERS = ['damage', 'health', 'armour', 'luck'] as const;
export type Power = (typeof POWERS)[number];
export type Strength = Record<Power, number>;

export function strengthWith(hero: World['hero'], enhancements: readonly Enhancement[]): Strength {
  const total = (power: Power): number =>
    sumBy(enhancements, (enhancement) => enhancement[power] ?? 0);
  return {
    damage: hero.damage + total('damage'),
    health: Math.min(MOST_HEALTH, hero.health + total('health')),
    armour: total('armour'),
    luck: total('luck'),
  };
}

export function strengthOf(world: World, carried: readonly number[]): Strength {
  return strengthWith(
    world.hero,
    carried.map((word) => prizeAt(world, word)),
  );
}

/** Armour never stops a blow altogether, so every challenge comes to an end. */
export function wound({ damage }: Might, roll: number, { armour }: Strength): number {
  return Math.max(1, damage + roll - armour);
}

/** How low a creature can be brought in this round, counted from 1. */
export function leastHealthIn(round: number): number {
  return round < FEWEST_ROUNDS ? 1 : 0;
}

/** In per cent. */
export function chanceToOpen({ chance }: { chance: number }, { luck }: Strength): number {
  return Math.min(100, chance + luck);
}
