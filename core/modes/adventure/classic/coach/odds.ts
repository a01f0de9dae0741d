import { clamp } from 'es-toolkit';
import { memoize } from '../../../../memoize';
import { challengeAt, type Might, type World } from '../../content/world';
import {
  FEWEST_ROUNDS,
  HERO_EXTRA,
  leastHealthIn,
  strengthOf,
  wound,
  type Strength,
} from '../../hero';
import type { Position } from '../position';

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

/** The chance of having each amount of health. The fallen are left out. */
type Chances = Float64Array;

function certainly(health: number): Chances {
  return new Float64Array(health + 1).fill(1, health);
}

/** After one more blow, which is any of these with equal chance and leaves at least `least`. */
function afterBlow(chances: Chances, blows: readonly number[], least: number): Chances {
  const next = new Float64Array(chances.length);
  for (let health = 1; health < chances.length; health++) {
    const share = (chances[health] ?? 0) / blows.length;
    if (share === 0) continue;
    for (const blow of blows) {
      const left = Math.max(least, health - blow);
      if (left > 0) next[left] = (next[left] ?? 0) + share;
    }
  }
  return next;
}

function total(chances: Chances): number {
  let sum = 0;
  for (const chance of chances) sum += chance;
  return sum;
}

/**
 * The two sides' rolls are independent, so the chance of winning is the sum, over rounds, of the
 * creature falling in that round with the hero still standing.
 */
function sumOverRounds(hero: Strength, creature: Might, bout: Bout): number {
  if (!canWin(hero, creature, bout)) return 0;
  if (winsRolling(hero, creature, bout, 0, creature.extra)) return 1;
  const ourBlows = Array.from({ length: HERO_EXTRA + 1 }, (_, roll) => hero.damage + roll);
  const theirBlows = Array.from({ length: creature.extra + 1 }, (_, roll) =>
    wound(creature, roll, hero),
  );
  let ours = certainly(bout.health);
  let theirs = certainly(bout.creatureHealth);
  let heroStands = 1;
  let creatureStood = 1;
  let chance = 0;
  for (let round = bout.round + 1; heroStands > 0 && creatureStood > 0; round++) {
    theirs = afterBlow(theirs, ourBlows, leastHealthIn(round));
    const creatureStands = total(theirs);
    chance += (creatureStood - creatureStands) * heroStands;
    ours = afterBlow(ours, theirBlows, 0);
    [heroStands, creatureStood] = [total(ours), creatureStands];
  }
  // Rounding must not turn a long shot, or a near certainty, into a certainty.
  return clamp(chance, Number.EPSILON, 1 - Number.EPSILON);
}

/** The coach asks about every known challenge at every move, and few of the answers change. */
const answersFor = memoize<Might, Map<string, number>>(() => new Map());

/** The exact chance of winning by fighting to the end. */
export function chanceToWin(hero: Strength, creature: Might, bout: Bout): number {
  const answers = answersFor(creature);
  const question = [hero.damage, hero.armour, bout.health, bout.creatureHealth, bout.round].join();
  const chance = answers.get(question) ?? sumOverRounds(hero, creature, bout);
  answers.set(question, chance);
  return chance;
}

/** The odds of starting this room's challenge with the health that the hero has now. */
export function oddsAsIs(world: World, { room, carried, health }: Position): number {
  const { creature } = challengeAt(world, room);
  return chanceToWin(strengthOf(world, carried), creature, freshBout(creature, health));
}
