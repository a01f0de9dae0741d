// Phrases that the story, the menus, the coach and the screen all use.
import { joined, listOf, type Text } from '../../../messages/text';
import {
  challengeAt,
  prizeAt,
  roomAt,
  type Challenge,
  type Enhancement,
  type World,
} from '../content/world';
import type { Wants } from '../goal';
import { POWERS } from '../hero';
import { prizeAtStake } from '../rules';
import { THINGS } from './messages';

/** "Gleaming Stubborn sword". */
export function swordName(world: World, carried: readonly number[]): Text {
  const words = carried.map((word) => prizeAt(world, word).word).join(' ');
  return words ? THINGS.namedSword({ words }) : THINGS.sword;
}

/** "+3 damage, +1 armour". */
export function describePowers(word: Enhancement): Text {
  return joined(
    POWERS.map((power) => word[power] && THINGS.powers[power]({ amount: word[power] })),
    ', ',
  );
}

export function describeLoss(world: World, room: Challenge, carried: readonly number[]): Text {
  const prize = prizeAtStake(room, carried);
  return prize === undefined ? THINGS.deadly : THINGS.costly(prizeAt(world, prize));
}

/** "the swan beaten at Toll Bridge and 2 more challenges won". */
export function describeWants(world: World, { challenges, rooms, items = [] }: Wants): Text {
  const nameOf = (room: number): string => roomAt(world, room).name;
  const count = challenges - rooms.length;
  return listOf([
    ...items.map(({ item, room }) => THINGS.fetchedFrom({ thing: item, place: nameOf(room) })),
    ...rooms.map((room) =>
      THINGS.beatenAt({ who: challengeAt(world, room).creature.name, place: nameOf(room) }),
    ),
    count > 0 && (rooms.length > 0 ? THINGS.othersWon : THINGS.moreWon)({ count }),
  ]);
}
