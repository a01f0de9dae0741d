import type { Step } from '../../game/chart';
import { takeDice } from '../../game/random';
import { HEALS } from './expedition/terms';
import { chanceToOpen, HERO_EXTRA, leastHealthIn, strengthOf, wound } from './hero';
import { exitsOf } from './map';
import type { Happening, Position } from './position';
import { canCross } from './sight';
import {
  challengeAt,
  isExpedition,
  roomOfType,
  type Challenge,
  type RoomOf,
  type World,
} from './world';

export type Result = Step<Position, Happening>;

export function carrying({ carried, health, daylight }: Position): Happening {
  return { type: 'carrying', carried, health, ...(daylight !== undefined && { daylight }) };
}

/** Walks a route whose last room is still to be entered. */
export function walk(before: Position, route: readonly number[]): Result {
  const [from = before.room, room = before.room] = [before.room, ...route].slice(-2);
  const passed = route.slice(0, -1);
  return {
    position: { ...before, room, from, steps: before.steps + route.length },
    happened: passed.length > 0 ? [{ type: 'passed', rooms: passed }] : [],
  };
}

export function enter(before: Position): Result {
  const { room, visited, done } = before;
  const isNew = !visited.includes(room);
  return {
    position: isNew ? { ...before, visited: [...visited, room] } : before,
    happened: [{ type: 'entered', room, isNew, isDone: done.includes(room) }, carrying(before)],
  };
}

export function goBack(world: World, before: Position): Result {
  const room = before.from;
  // A second retreat goes the way this room was first reached, never into what was just fled.
  const from = before.visited.find(
    (earlier) =>
      canCross(world, before, earlier) && exitsOf(world, room).some(({ to }) => to === earlier),
  );
  const position = { ...before, room, from: from ?? room, creatureHealth: 0, round: 0 };
  return { position, happened: [{ type: 'sentBack', room }, carrying(position)] };
}

export function finished(position: Position): Position {
  return { ...position, done: [...position.done, position.room] };
}

/** Every prize also restores the hero to full health. */
export function takePrize(world: World, before: Position): Result {
  const carried = [...before.carried, before.room];
  const position = { ...finished(before), carried, health: strengthOf(world, carried).health };
  return { position, happened: [{ type: 'gained', room: before.room }, carrying(position)] };
}

/** A try that fails costs a step. */
export function tryLock(world: World, before: Position): Result {
  const { room, carried } = before;
  const dice = takeDice(before.random);
  const chance = chanceToOpen(roomOfType(world, room, 'chest'), strengthOf(world, carried));
  const opens = dice.chance(chance, 100);
  const steps = before.steps + (opens ? 0 : 1);
  return {
    position: { ...before, steps, random: dice.random() },
    happened: [opens ? { type: 'unlocked', room } : { type: 'stuck', room, steps }],
  };
}

export function givesTrifle({ hint, reveals }: RoomOf<'joker'>): boolean {
  return hint === undefined && reveals === undefined;
}

export function laugh(world: World, before: Position): Result {
  const gift = givesTrifle(roomOfType(world, before.room, 'joker')) ? 1 : 0;
  return {
    position: { ...finished(before), trifles: before.trifles + gift },
    happened: [{ type: 'laughed', room: before.room }],
  };
}

export function canEat(world: World, { trifles, health, carried }: Position): boolean {
  return trifles > 0 && health < strengthOf(world, carried).health;
}

export function eat(world: World, before: Position): Result {
  const full = strengthOf(world, before.carried).health;
  const health = isExpedition(world) ? Math.min(full, before.health + HEALS.trifle) : full;
  return {
    position: { ...before, health, trifles: before.trifles - 1 },
    happened: [{ type: 'ate', healed: health - before.health, steps: before.steps }],
  };
}

/** A creature always starts at full health; the hero brings any wounds along. */
export function squareUp(world: World, before: Position): Result {
  const { room } = before;
  return {
    position: { ...before, creatureHealth: challengeAt(world, room).creature.health, round: 0 },
    happened: [{ type: 'challenged', room }],
  };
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

export function overcome(before: Position): Result {
  return {
    position: { ...before, won: [...before.won, before.room], round: 0 },
    happened: [{ type: 'overcame', room: before.room }],
  };
}

/** Whose prize a failure costs. With none to lose it costs the game, so no game goes on for ever. */
export function prizeAtStake(
  { stakes }: Challenge,
  carried: readonly number[],
): number | undefined {
  return stakes === 'enhancement' ? carried.at(-1) : undefined;
}

/** The hero loses the newest enhancement, and comes round at full health. */
export function forfeit(world: World, before: Position): Result {
  const carried = before.carried.slice(0, -1);
  return {
    position: { ...before, carried, health: strengthOf(world, carried).health },
    happened: before.carried
      .slice(-1)
      .map((prize) => ({ type: 'forfeited', room: before.room, prize })),
  };
}
