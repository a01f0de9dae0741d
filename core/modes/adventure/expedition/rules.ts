import { itemsAt } from '../goal';
import { strengthOf } from '../hero';
import { folded } from '../../../game/words';
import { keysFrom } from '../keys';
import type { Position } from '../position';
import type { Result } from '../rules';
import { prizeAt, roomAt, wordsAt, type Enhancement, type World } from '../world';
import { holdOf, swordOf } from './sword';
import { BASH_HURTS, HEALS, TIME } from './terms';

// Daylight, and the words on the sword. The chart calls some of these in any world, where they do nothing.

/** The player is warned on passing each of these. */
export const DUSK = { early: 12, late: 5 } as const;

export function spend(before: Position, time: number): Result {
  const had = before.daylight;
  if (had === undefined) return { position: before, happened: [] };
  const daylight = Math.max(0, had - time);
  const dims = daylight > 0 && Object.values(DUSK).some((mark) => had > mark && daylight <= mark);
  return {
    position: { ...before, daylight },
    happened: dims ? [{ type: 'dimmed', daylight }] : [],
  };
}

/** Also brings down the health of a hero who has lost a word that added to it. */
export function healed(world: World, position: Position, amount: number): Position {
  const full = strengthOf(world, position.carried).health;
  return { ...position, health: Math.min(full, position.health + amount) };
}

/** A rest that would last until nightfall is not offered. */
export function canRest(world: World, { daylight = 0, health, carried }: Position): boolean {
  return daylight > TIME.rest && health < strengthOf(world, carried).health;
}

export function rest(world: World, before: Position): Result {
  const better = healed(world, before, swordOf(world, before.carried).rest);
  const { position, happened } = spend(better, TIME.rest);
  const { health, daylight = 0 } = position;
  return {
    position,
    happened: [{ type: 'rested', healed: health - before.health, daylight }, ...happened],
  };
}

export function canBash({ daylight, health }: Position): boolean {
  return daylight !== undefined && health > BASH_HURTS;
}

export function bash(_world: World, before: Position): Result {
  const { position, happened } = spend({ ...before, health: before.health - BASH_HURTS }, TIME.try);
  return { position, happened: [{ type: 'bashed', room: before.room }, ...happened] };
}

/** Takes the word at this place among those that the room offers. */
export function take(world: World, before: Position, place: number): Result {
  const word = wordsAt(world, before.room)[place] ?? before.room;
  const { health = 0, daylight = 0 } = prizeAt(world, word);
  const position = {
    ...before,
    carried: [...before.carried, word],
    taken: [...(before.taken ?? []), word],
    daylight: (before.daylight ?? 0) + daylight,
  };
  return { position: healed(world, position, health), happened: [{ type: 'chose', word }] };
}

export function isOverfull(world: World, { carried }: Position): boolean {
  return carried.length > holdOf(world);
}

export function mealOf({ filling = 0 }: Enhancement): number {
  return HEALS.word + filling;
}

/** Eats the word at this place on the sword. */
export function swallow(world: World, before: Position, place: number): Result {
  const word = before.carried[place] ?? before.room;
  const meal = mealOf(prizeAt(world, word));
  const position = healed(world, { ...before, carried: before.carried.toSpliced(place, 1) }, meal);
  return {
    position,
    happened: [{ type: 'swallowed', word, healed: position.health - before.health }],
  };
}

export function regionOf(
  world: World,
  room: number,
): NonNullable<World['regions']>[number] | undefined {
  const { region } = roomAt(world, room);
  return region === undefined
    ? undefined
    : world.regions?.find(({ name }) => folded(name) === folded(region));
}

/** Asked before the room is entered. */
export function noteRegion(world: World, position: Position): Result {
  const { room, visited } = position;
  const region = regionOf(world, room);
  const isNew = region && !visited.some((earlier) => regionOf(world, earlier) === region);
  return { position, happened: isNew ? [{ type: 'crossed', room }] : [] };
}

export function noteItems(world: World, position: Position): Result {
  const { room } = position;
  const types = [
    ...(itemsAt(world, room).length > 0 ? (['fetched'] as const) : []),
    ...(keysFrom(world, [room]).length > 0 ? (['foundKey'] as const) : []),
  ];
  return { position, happened: types.map((type) => ({ type, room })) };
}
