import { FEWEST_ROUNDS, healthAfterBlow, HERO_EXTRA, wound, type Strength } from './hero';
import type { Position } from './position';
import type { Might } from './world';

/** A challenge between rounds. */
export type Bout = Pick<Position, 'health' | 'creatureHealth' | 'round'>;

export function freshBout(creature: Might, health: number): Bout {
  return { health, creatureHealth: creature.health, round: 0 };
}

/** Whether the hero wins if the two always roll these. */
function winsRolling(
  hero: Strength,
  creature: Might,
  bout: Bout,
  ours: number,
  theirs: number,
): boolean {
  const blows = Math.ceil(bout.creatureHealth / (hero.damage + ours));
  const rounds = Math.max(FEWEST_ROUNDS - bout.round, blows);
  return (rounds - 1) * wound(creature, theirs, hero) < bout.health;
}

/** Whether any rolls at all would win. */
export function canWin(
  hero: Strength,
  creature: Might,
  bout = freshBout(creature, hero.health),
): boolean {
  return winsRolling(hero, creature, bout, HERO_EXTRA, 0);
}

/** From the chance of each amount of health, the same after one more blow. The fallen are left out. */
function afterBlow(
  chances: ReadonlyMap<number, number>,
  extra: number,
  healthAfter: (health: number, roll: number) => number,
): Map<number, number> {
  const next = new Map<number, number>();
  for (const [health, chance] of chances) {
    for (let roll = 0; roll <= extra; roll++) {
      const left = healthAfter(health, roll);
      if (left > 0) next.set(left, (next.get(left) ?? 0) + chance / (extra + 1));
    }
  }
  return next;
}

function total(chances: ReadonlyMap<number, number>): number {
  return [...chances.values()].reduce((sum, chance) => sum + chance, 0);
}

/**
 * The exact chance of winning by fighting to the end. The two sides' rolls are independent, so it
 * is the sum, over rounds, of the creature falling in that round with the hero still standing.
 */
export function chanceToWin(hero: Strength, creature: Might, bout: Bout): number {
  if (!canWin(hero, creature, bout)) return 0;
  if (winsRolling(hero, creature, bout, 0, creature.extra)) return 1;
  let ours = new Map([[bout.health, 1]]);
  let theirs = new Map([[bout.creatureHealth, 1]]);
  let chance = 0;
  for (let round = bout.round + 1; ours.size > 0 && theirs.size > 0; round++) {
    const stood = total(theirs);
    theirs = afterBlow(theirs, HERO_EXTRA, (health, roll) =>
      healthAfterBlow(health, hero.damage + roll, round),
    );
    chance += (stood - total(theirs)) * total(ours);
    ours = afterBlow(ours, creature.extra, (health, roll) => health - wound(creature, roll, hero));
  }
  // Rounding must not turn a long shot, or a near certainty, into a certainty.
  return Math.min(1 - Number.EPSILON, Math.max(Number.EPSILON, chance));
}
