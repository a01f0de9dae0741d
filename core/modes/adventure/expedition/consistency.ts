import { isOnTheMap } from '../consistency';
import { findWord, isChallenge, roomAt, wordsAt } from '../content/world';
import { isTooLate } from './errand';
import { isPicking, type ExpeditionSetup, type Position } from './position';
import { fullHealth, holdOf } from './sword';

export function isConsistent(position: Position, setup: ExpeditionSetup): boolean {
  const world = setup.content;
  const { phase, room, carried, done, taken, daylight, health, creatureHealth } = position;
  if (!isOnTheMap(position, setup) || !taken.every((word) => findWord(world, word))) return false;
  if (phase === 'benighted' && daylight > 0 && !isTooLate(world, position)) return false;
  if (isPicking(position) && !(done.includes(room) && wordsAt(world, room).length > 0))
    return false;
  if (health > fullHealth(world, carried)) return false;
  if (phase === 'crowded') return carried.length === holdOf(world) + 1;
  if (carried.length > holdOf(world)) return false;
  if (phase === 'choosing') return wordsAt(world, room).length > 1;
  if (phase !== 'fighting') return true;
  const here = roomAt(world, room);
  return isChallenge(here) && creatureHealth > 0 && creatureHealth <= here.creature.health;
}
