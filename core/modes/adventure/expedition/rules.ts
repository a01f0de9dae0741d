import type { Step } from '../../../game/setup';
import { folded } from '../../../game/words';
import { prizeAt, roomAt, wordsAt, type Enhancement, type World } from '../content/world';
import { itemsAt } from '../goal';
import type { Occurrence } from '../position';
import { canEat, eat } from '../rules';
import type { Incident, Position } from './position';
import { fullHealth, holdOf, swordOf } from './sword';
import { BASH_HURTS, HEALS, TIME } from './terms';

// Daylight, and the words on the sword.

export type Result = Step<Position, Occurrence | Incident>;

/** The player is warned on passing each of these. */
export const DUSK = { early: 12, late: 5 } as const;

export function spend(before: Position, time: number): Result {
  const had = before.daylight;
  const daylight = Math.max(0, had - time);
  const dims = daylight > 0 && Object.values(DUSK).some((mark) => had > mark && daylight <= mark);
  return {
    position: { ...before, daylight },
    happened: dims ? [{ type: 'dimmed', daylight }] : [],
  };
}

/** Also brings down the health of a hero who has lost a word that added to it. */
export function healed(world: World, position: Position, amount: number): Position {
  const full = fullHealth(world, position.carried);
  return { ...position, health: Math.min(full, position.health + amount) };
}

/** A rest that would last until nightfall is not offered. */
export function canRest(world: World, { daylight, health, carried }: Position): boolean {
  return daylight > TIME.rest && health < fullHealth(world, carried);
}

export function rest(world: World, before: Position): Result {
  const better = healed(world, before, swordOf(world, before.carried).rest);
  const { position, happened } = spend(better, TIME.rest);
  const { health, daylight } = position;
  return {
    position,
    happened: [{ type: 'rested', healed: health - before.health, daylight }, ...happened],
  };
}

export function canBash({ health }: Position): boolean {
  return health > BASH_HURTS;
}

export function bash(_world: World, before: Position): Result {
  const { position, happened } = spend({ ...before, health: before.health - BASH_HURTS }, TIME.try);
  return {
    position,
    happened: [{ type: 'bashed', room: before.room, damage: BASH_HURTS }, ...happened],
  };
}

/** Takes the word at this place among those that the room offers. */
export function take(world: World, before: Position, place: number): Result {
  const word = wordsAt(world, before.room)[place] ?? before.room;
  const { health = 0, daylight = 0 } = prizeAt(world, word);
  const position = {
    ...before,
    carried: [...before.carried, word],
    taken: [...before.taken, word],
    daylight: before.daylight + daylight,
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
  return { position, happened: itemsAt(world, room).length > 0 ? [{ type: 'fetched', room }] : [] };
}

export function wantsTrifle(world: World, position: Position): boolean {
  return canEat(position, fullHealth(world, position.carried));
}

export function eatTrifle(world: World, before: Position): Result {
  return eat(before, healed(world, before, HEALS.trifle).health);
}
