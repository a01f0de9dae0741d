import { takeDice } from '../../game/random';
import type { Step } from '../../game/setup';
import { challengeAt, roomOfType, type Challenge, type RoomOf, type World } from './content/world';
import { chanceToOpen, strengthOf } from './hero';
import { keysFrom } from './keys';
import { exitsOf } from './map';
import type { Occurrence, Position } from './position';
import { canCross } from './sight';

/** Walks a route whose last room is still to be entered. */
export function walk<At extends Position>(
  before: At,
  route: readonly number[],
): Step<At, Occurrence> {
  const [from = before.room, room = before.room] = [before.room, ...route].slice(-2);
  const passed = route.slice(0, -1);
  return {
    position: { ...before, room, from, steps: before.steps + route.length },
    happened: passed.length > 0 ? [{ type: 'passed', rooms: passed }] : [],
  };
}

export function enter<At extends Position>(before: At): Step<At, Occurrence> {
  const { room, visited, done } = before;
  const isNew = !visited.includes(room);
  return {
    position: isNew ? { ...before, visited: [...visited, room] } : before,
    happened: [{ type: 'entered', room, isNew, isDone: done.includes(room) }, { type: 'carrying' }],
  };
}

export function goBack<At extends Position>(world: World, before: At): Step<At, Occurrence> {
  const room = before.from;
  // A second retreat goes the way this room was first reached, never into what was just fled.
  const from = before.visited.find(
    (earlier) =>
      canCross(world, before, earlier) && exitsOf(world, room).some(({ to }) => to === earlier),
  );
  const position = { ...before, room, from: from ?? room, creatureHealth: 0, round: 0 };
  return { position, happened: [{ type: 'sentBack', room }, { type: 'carrying' }] };
}

export function finished<At extends Position>(position: At): At {
  return { ...position, done: [...position.done, position.room] };
}

/** A try that fails costs a step. */
export function tryLock<At extends Position>(world: World, before: At): Step<At, Occurrence> {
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

export function laugh<At extends Position>(world: World, before: At): Step<At, Occurrence> {
  const gift = givesTrifle(roomOfType(world, before.room, 'joker')) ? 1 : 0;
  return {
    position: { ...finished(before), trifles: before.trifles + gift },
    happened: [{ type: 'laughed', room: before.room }],
  };
}

/** A creature always starts at full health; the hero brings any wounds along. */
export function squareUp<At extends Position>(world: World, before: At): Step<At, Occurrence> {
  const { room } = before;
  return {
    position: { ...before, creatureHealth: challengeAt(world, room).creature.health, round: 0 },
    happened: [{ type: 'challenged', room }],
  };
}

export function overcome<At extends Position>(before: At): Step<At, Occurrence> {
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

export function canEat({ trifles, health }: Position, fullHealth: number): boolean {
  return trifles > 0 && health < fullHealth;
}

/** `health` is what the trifle leaves the hero with. */
export function eat<At extends Position>(before: At, health: number): Step<At, Occurrence> {
  return {
    position: { ...before, health, trifles: before.trifles - 1 },
    happened: [{ type: 'ate', healed: health - before.health, steps: before.steps }],
  };
}

/** The hero loses the newest word, and comes round with the health that the rest allow. */
export function forfeit<At extends Position>(
  before: At,
  healthWith: (carried: number[]) => number,
): Step<At, Occurrence> {
  const carried = before.carried.slice(0, -1);
  return {
    position: { ...before, carried, health: healthWith(carried) },
    happened: before.carried
      .slice(-1)
      .map((prize) => ({ type: 'forfeited', room: before.room, prize })),
  };
}

export function noteKeys<At extends Position>(world: World, position: At): Step<At, Occurrence> {
  const { room } = position;
  return {
    position,
    happened: keysFrom(world, [room]).length > 0 ? [{ type: 'foundKey', room }] : [],
  };
}
