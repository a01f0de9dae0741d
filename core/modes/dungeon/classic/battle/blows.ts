import { clamp } from 'es-toolkit';
import { DIE, type Monster, type MonsterMove } from '../../content/campaign';
import type { Quirks } from '../../content/quirks';

// The arithmetic of a fight, shared by the rules, the file checker and the coach.

export function damageOf(roll: number, ap: number, defense: number): number {
  return Math.max(0, roll + ap - defense);
}

/** How many dice a move rolls against the hero's health. */
export function swingsOf(move: MonsterMove): number {
  switch (move) {
    case 'defend':
    case 'wait':
    case 'steal':
    case 'jeer':
    case 'mend':
      return 0;
    default:
      return move === 'flurry' ? 2 : 1;
  }
}

/** One swing of a move at a hero who has `dp`, and `guard` from defending. */
export function harmOf(
  move: MonsterMove,
  roll: number,
  { ap }: Pick<Monster, 'ap'>,
  dp: number,
  guard: number,
): number {
  if (move === 'curse') return roll;
  if (move === 'grab') return damageOf(roll, guard === 0 ? ap : 2 * ap, dp);
  return damageOf(roll, move === 'smash' && guard === 0 ? 2 * ap : ap, dp + guard);
}

/** Both of its patterns end to end, as a fight's `step` counts them. */
export function movesOf({ pattern, wounded }: Monster): MonsterMove[] {
  return [...pattern, ...(wounded?.pattern ?? [])];
}

/** The pattern that the monster is going round at this step. */
export function patternOf(
  { pattern, wounded }: Monster,
  step: number,
): { move: MonsterMove; isNext: boolean }[] {
  const [moves, first] =
    wounded && step >= pattern.length ? [wounded.pattern, pattern.length] : [pattern, 0];
  return moves.map((move, index) => ({ move, isNext: first + index === step }));
}

export function moveAt(monster: Monster, step: number): MonsterMove {
  return movesOf(monster)[step] ?? 'either';
}

/** A monster changes pattern only after a move, so what it threatened is always what it does. */
export function stepAfter({ pattern, wounded }: Monster, step: number, hp: number): number {
  const first = pattern.length;
  if (wounded && step >= first) return first + ((step - first + 1) % wounded.pattern.length);
  return wounded && hp <= wounded.hp ? first : (step + 1) % first;
}

export function canBeHurt(monster: Monster, ap: number): boolean {
  const leastGuard = movesOf(monster).every((move) => move === 'defend') ? 1 : 0;
  return damageOf(DIE, ap, monster.dp + leastGuard) > 0;
}

export function canHurt(monster: Monster, dp: number, moves: readonly MonsterMove[]): boolean {
  return moves.some((move) => swingsOf(move) > 0 && harmOf(move, DIE, monster, dp, 0) > 0);
}

/** What an attack comes to against a monster with quirks. `earlier` counts the attacks before it in the round. */
export function quirked(damage: number, roll: number, earlier: number, quirks: Quirks): number {
  const { shrugs = 0, dodges = Infinity, odd = 0, learns = 0, caps = Infinity } = quirks;
  if (roll <= shrugs || roll >= dodges) return 0;
  return clamp(damage + (roll % 2) * odd - (earlier > 0 ? learns : 0), 0, caps);
}
