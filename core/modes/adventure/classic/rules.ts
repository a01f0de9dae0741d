import { previewOfLosses, type Preview } from '../../../game/preview';
import { takeDice } from '../../../game/random';
import type { Step } from '../../../game/setup';
import { challengeAt, type World } from '../content/world';
import { HERO_EXTRA, leastHealthIn, strengthOf, wound } from '../hero';
import type { Occurrence } from '../position';
import { canEat, eat, finished, forfeit } from '../rules';
import type { Incident, Position } from './position';

export type Result = Step<Position, Occurrence | Incident>;

export function fullHealth(world: World, carried: readonly number[]): number {
  return strengthOf(world, carried).health;
}

/** Every prize also restores the hero to full health. */
export function takePrize(world: World, before: Position): Result {
  const carried = [...before.carried, before.room];
  const position = { ...finished(before), carried, health: strengthOf(world, carried).health };
  return { position, happened: [{ type: 'gained', room: before.room }, { type: 'carrying' }] };
}

export function wantsTrifle(world: World, position: Position): boolean {
  return canEat(position, fullHealth(world, position.carried));
}

export function eatTrifle(world: World, before: Position): Result {
  return eat(before, fullHealth(world, before.carried));
}

export function comeRound(world: World, before: Position): Result {
  return forfeit(before, (carried) => fullHealth(world, carried));
}

export function strike(world: World, before: Position): Result {
  const dice = takeDice(before.random);
  const damage = strengthOf(world, before.carried).damage + dice.between(0, HERO_EXTRA);
  const round = before.round + 1;
  const left = Math.max(leastHealthIn(round), before.creatureHealth - damage);
  const clings = left > 0 && damage >= before.creatureHealth;
  return {
    position: { ...before, creatureHealth: left, round, random: dice.random() },
    happened: [{ type: 'struck', room: before.room, damage, left, clings }],
  };
}

export function strikeBack(world: World, before: Position): Result {
  const { room, round, carried } = before;
  const { creature } = challengeAt(world, room);
  const dice = takeDice(before.random);
  const damage = wound(creature, dice.between(0, creature.extra), strengthOf(world, carried));
  const left = Math.max(0, before.health - damage);
  return {
    position: { ...before, health: left, random: dice.random() },
    happened: [{ type: 'wounded', room, damage, left, round }],
  };
}

export function previewOf(
  world: World,
  { room, carried, round, health, creatureHealth }: Position,
): Preview {
  const { creature } = challengeAt(world, room);
  const strength = strengthOf(world, carried);
  const most = creatureHealth - leastHealthIn(round + 1);
  const dealt = [0, HERO_EXTRA].map((roll) => Math.min(most, strength.damage + roll));
  const wounds = [0, creature.extra].map((roll) =>
    Math.min(health, wound(creature, roll, strength)),
  );
  return previewOfLosses(
    dealt.flatMap((damage) => (damage === creatureHealth ? 0 : wounds)),
    dealt,
  );
}
