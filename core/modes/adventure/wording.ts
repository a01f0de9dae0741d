import { say, type Line, type Tone } from '../../game/story';
import { counted, listed } from '../../game/words';
import type { Wants } from './goal';
import { strengthOf, swordName, wound } from './hero';
import { keyRoomOf } from './keys';
import { prizeAtStake } from './rules';
import { challengeAt, isExpedition, prizeAt, roomAt, type Challenge, type World } from './world';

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
export function describeWants(world: World, { challenges, rooms, items = [] }: Wants): string {
  const named = rooms.map(
    (room) => `${challengeAt(world, room).creature.name} beaten at ${roomAt(world, room).name}`,
  );
  const others = challenges - rooms.length;
  const kind = rooms.length > 0 ? 'other challenge' : 'more challenge';
  const fetched = items.map(({ item, room }) => `${item} from ${roomAt(world, room).name}`);
  return listed([...fetched, ...named, ...(others > 0 ? [`${counted(others, kind)} won`] : [])]);
}

/** An expedition's map also says where to look. */
export function describeKey(world: World, room: number): string {
  const key = roomAt(world, room).lock?.key ?? '';
  const holder = isExpedition(world) ? keyRoomOf(world, room) : undefined;
  return holder === undefined ? key : `${key} from ${roomAt(world, holder).name}`;
}

/** Variety without the dice, which belong to the rules. */
export function inTurn(lines: readonly string[], turn: number): string {
  return lines[turn % lines.length] ?? '';
}

export function optional(text: string | undefined, tone?: Tone): Line[] {
  return text === undefined ? [] : [say(text, tone)];
}
