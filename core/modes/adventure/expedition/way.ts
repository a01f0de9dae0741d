import { difference, partition, sumBy } from 'es-toolkit';
import { joined, listOf, type Text } from '../../../messages/text';
import { challengeAt, isChallenge, roomAt, type World } from '../content/world';
import { unlockedRoutes } from '../keys';
import { knownRoutes } from '../sight';
import { leavesTooLate, mostDaylightAt } from './errand';
import type { Position } from './position';
import { sightOf } from './sight';
import { TIME } from './terms';
import { tollWith } from './toll';
import { CHOICES, CREATURES, STATUS } from './words/messages';

/** The way to a room, and what it would take. */
export interface Way {
  readonly rooms: readonly number[];
  readonly daylight: number;
  /** What the creatures on it that are in view would cost today's sword, on average. */
  readonly health: number;
  /** The fights on it whose creature is not in view. */
  readonly unseen: number;
  readonly isTooLate: boolean;
}

/** Over finished ground where that leads there, and otherwise the shortest. */
export function wayTo(world: World, position: Position, room: number): Way | undefined {
  const { done, carried } = position;
  const rooms =
    knownRoutes(world, position).get(room) ??
    unlockedRoutes(world, position.room, done, (each) => roomAt(world, each).type !== 'goal').get(
      room,
    );
  if (!rooms?.length) return undefined;
  const sight = sightOf(world, position);
  const fights = difference(rooms, done).filter((each) => roomAt(world, each).type === 'fight');
  const [unseen, seen] = partition(fights, (each) => sight.get(each) === 'glimpsed');
  const daylight = rooms.length * TIME.step;
  // Whatever lies on the way is taken as done, so that the warning is never a false one.
  const passed = difference(rooms.slice(0, -1), done);
  const won = [...position.won, ...passed.filter((each) => isChallenge(roomAt(world, each)))];
  const found = sumBy(passed, (each) => mostDaylightAt(world, each));
  return {
    rooms,
    daylight,
    health: Math.round(
      sumBy(seen, (each) => tollWith(world, carried, challengeAt(world, each).creature)),
    ),
    unseen: unseen.length,
    isTooLate: leavesTooLate(
      world,
      { ...position, won, done: [...done, ...passed] },
      daylight - found,
      room,
    ),
  };
}

/** "3 daylight, and about 17 health". */
export function describeWay({ daylight, health, unseen, isTooLate }: Way): Text {
  const costs = listOf([
    STATUS.takes({ daylight }),
    health > 0 && CREATURES.toll({ amount: health }),
    unseen > 0 && STATUS.unseen({ count: unseen }),
  ]);
  return joined([costs, isTooLate && CHOICES.tooLate], '. ');
}
