import { strengthOf } from '../hero';
import type { Position } from '../position';
import { findWord, isChallenge, roomAt, wordsAt, type World } from '../world';
import { holdOf } from './sword';

/** What an expedition's position must keep to, beyond what any world's must. */
export function fitsExpedition(world: World, position: Position): boolean {
  const { phase, room, carried, taken, hasThrown, health, creatureHealth } = position;
  if (!taken?.every((word) => findWord(world, word)) || hasThrown === undefined) return false;
  if (health > strengthOf(world, carried).health) return false;
  if (phase === 'crowded') return carried.length === holdOf(world) + 1;
  if (carried.length > holdOf(world)) return false;
  if (phase === 'choosing') return wordsAt(world, room).length > 1;
  if (phase !== 'fighting') return true;
  const here = roomAt(world, room);
  return isChallenge(here) && creatureHealth > 0 && creatureHealth <= here.creature.health;
}
