import { counted, listed } from '../../game/words';
import type { Wants } from './goal';
import { strengthOf, swordName, wound } from './hero';
import { prizeAtStake } from './rules';
import { challengeAt, prizeAt, roomAt, type Challenge, type World } from './world';

// Phrases that the story, the menus, the coach and the screen all use.

/** "Gleaming Stubborn sword (25 damage)". */
export function describeSword(world: World, carried: readonly number[]): string {
  return `${swordName(world, carried)} (${strengthOf(world, carried).damage} damage)`;
}

export function describeLoss(world: World, room: Challenge, carried: readonly number[]): string {
  const prize = prizeAtStake(room, carried);
  return prize === undefined
    ? 'Losing ends the game'
    : `Losing costs you “${prizeAt(world, prize).word}”`;
}

/** "3 to 8", after the hero's armour. */
export function describeBlows(world: World, room: Challenge, carried: readonly number[]): string {
  const { creature } = room;
  const strength = strengthOf(world, carried);
  const blows = new Set([0, creature.extra].map((roll) => wound(creature, roll, strength)));
  return [...blows].join(' to ');
}

/** "the swan beaten at Toll Bridge and 2 more challenges won". */
export function describeWants(world: World, { challenges, rooms }: Wants): string {
  const named = rooms.map(
    (room) => `${challengeAt(world, room).creature.name} beaten at ${roomAt(world, room).name}`,
  );
  const others = challenges - rooms.length;
  const kind = rooms.length > 0 ? 'other challenge' : 'more challenge';
  return listed([...named, ...(others > 0 ? [`${counted(others, kind)} won`] : [])]);
}
