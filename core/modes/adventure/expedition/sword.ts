import { sumBy } from 'es-toolkit';
import { MOST } from '../content/traits';
import { prizeAt, type Enhancement, type World } from '../content/world';
import { strengthOf, strengthWith, type Strength } from '../hero';
import { HEALS, USUAL_HOLD } from './terms';

/** All that the words on a sword add up to. */
export interface Sword
  extends Strength, Record<'first' | 'poison' | 'riposte' | 'charge' | 'aim' | 'mend', number> {
  readonly words: readonly Enhancement[];
  /** What a rest heals. */
  readonly rest: number;
}

export function swordWith(hero: World['hero'], words: readonly Enhancement[]): Sword {
  const total = (knack: 'first' | 'poison' | 'riposte' | 'charge' | 'mend' | 'rest'): number =>
    sumBy(words, (word) => word[knack] ?? 0);
  const { damage, health, armour, luck } = strengthWith(hero, words);
  return {
    damage,
    health: Math.min(MOST.health, health),
    armour,
    luck,
    words,
    first: total('first'),
    poison: total('poison'),
    riposte: total('riposte'),
    charge: total('charge'),
    aim: Math.max(0, ...words.map(({ aim = 0 }) => aim)),
    mend: total('mend'),
    rest: HEALS.rest + total('rest'),
  };
}

export function swordOf(world: World, carried: readonly number[]): Sword {
  return swordWith(
    world.hero,
    carried.map((word) => prizeAt(world, word)),
  );
}

/** How many words the sword holds. */
export function holdOf({ hero }: World): number {
  return hero.holds ?? USUAL_HOLD;
}

export function fullHealth(world: World, carried: readonly number[]): number {
  return Math.min(MOST.health, strengthOf(world, carried).health);
}
