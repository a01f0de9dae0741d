import { didYouMean } from '../../../content/nearest';
import type { Finding } from '../../../content/schema-findings';
import { folded, listed } from '../../../game/words';
import type { Catalogue } from '../../../messages/catalogue';
import { POWERS } from '../hero';
import { isLocked, keyRoomOf, reachedWithKeys } from '../keys';
import { cellKey, roomNamed, routesFrom } from '../map';
import { inRoom, wordsIn, type PlacedWord } from './findings';
import { isChallenge, KNACKS, roomAt, START, type Creature, type Room, type World } from './world';

/** What one ruleset asks of a world. */
export interface Demands {
  /** The keys by which a prize can do something. */
  readonly effects: readonly string[];
  /** What a text may ask for in braces, beyond the usual figures. */
  readonly figures?: readonly string[];
  readonly messages: Catalogue;
  /** What its rules rely on. */
  faults(world: World): Finding[];
  /** Whether the best of all rolls beats a creature, with the prizes of these rooms. */
  canWin(world: World, rooms: readonly number[], creature: Creature): boolean;
  /** Anything else that keeps a sound world from being won. */
  obstacles?(world: World): Finding[];
}

function repeats(
  rooms: readonly Room[],
  keyOf: (room: Room) => string,
): { index: number; first: Room }[] {
  const firsts = new Map<string, Room>();
  return rooms.flatMap((room, index) => {
    const first = firsts.get(keyOf(room));
    if (!first) firsts.set(keyOf(room), room);
    return first ? [{ index, first }] : [];
  });
}

function clashes({ rooms }: World): Finding[] {
  return [
    ...repeats(rooms, ({ name }) => folded(name)).map(({ index, first }) =>
      inRoom(index, 'name', `Another room is already called "${first.name}".`),
    ),
    ...repeats(rooms, cellKey).map(({ index, first }) =>
      inRoom(
        index,
        'row',
        `"${first.name}" is already at row ${first.row}, column ${first.column}.`,
      ),
    ),
  ];
}

function badLink(world: World, name: string, needsChallenge: boolean): string | undefined {
  const linked = roomNamed(world, name);
  if (linked === undefined) {
    const names = world.rooms.map((room) => room.name);
    return `No room is called "${name}".${didYouMean(name, names)}`;
  }
  const room = roomAt(world, linked);
  return needsChallenge && !isChallenge(room)
    ? `"${name}" is a ${room.type}. Only a fight or a joker can be beaten.`
    : undefined;
}

/** Suggesting a name is slow, so each room is held to its first bad link. */
function badLinks(world: World, room: Room, index: number): Finding[] {
  const isGoal = room.type === 'goal';
  const reveals = room.type === 'joker' && room.reveals ? [room.reveals] : [];
  for (const name of isGoal ? (room.beaten ?? []) : reveals) {
    const message = badLink(world, name, isGoal);
    if (message) return [inRoom(index, isGoal ? 'beaten' : 'reveals', message)];
  }
  return [];
}

function badLock(world: World, { lock }: Room, index: number): Finding[] {
  if (!lock) return [];
  const fault = (message: string): Finding[] => [
    { path: ['rooms', index, 'lock', 'from'], message },
  ];
  if (index === START) return [inRoom(index, 'lock', 'The first room cannot be locked.')];
  const unknown = badLink(world, lock.from, false);
  if (unknown) return fault(unknown);
  const holder = roomAt(world, keyRoomOf(world, index) ?? START);
  return 'prize' in holder
    ? []
    : fault(
        `"${holder.name}" is a ${holder.type}. A key comes from a chest, a puzzle, a joker or a fight.`,
      );
}

/** Keys that lie behind their own lock, or each behind the other's. */
function keysOutOfReach(world: World): Finding[] {
  const reached = reachedWithKeys(world, (room) => roomAt(world, room).type !== 'goal');
  return world.rooms.flatMap(({ lock }, index) => {
    if (!lock || !isLocked(world, index, reached)) return [];
    const message = `Nobody can get ${lock.key}: "${lock.from}" lies behind a lock that cannot be opened first.`;
    return [{ path: ['rooms', index, 'lock', 'from'], message }];
  });
}

function badWord({ word, path }: PlacedWord, { effects }: Demands): Finding[] {
  if (/\s/.test(word.word)) {
    const message = `"${word.word}" must be one word. Join its parts with hyphens.`;
    return [{ path: [...path, 'word'], message }];
  }
  if (POWERS.some((power) => word[power]) || KNACKS.some((knack) => word[knack])) return [];
  return [{ path, message: `This prize does nothing. Give it ${listed(effects, 'or')}.` }];
}

function badEnds(world: World): Finding[] {
  const { type } = roomAt(world, START);
  const start = `The hero starts in the first room, so it must be a path, not a ${type}.`;
  const hasGoal = world.rooms.some((room) => room.type === 'goal');
  return [
    ...(type === 'path' ? [] : [inRoom(START, 'type', start)]),
    ...(hasGoal ? [] : [{ path: ['rooms'], message: 'No room is a goal, so nobody can win.' }]),
  ];
}

function cutOff(world: World): Finding[] {
  const joined = routesFrom(world, START, () => true);
  const reached = routesFrom(world, START, (room) => roomAt(world, room).type !== 'goal');
  return world.rooms.flatMap(({ name }, index) => {
    if (reached.has(index)) return [];
    const cause = joined.has(index)
      ? 'the only way there is through a goal'
      : 'it is not connected to the first room. Check its row, column and walls';
    return [inRoom(index, 'name', `Nobody can reach "${name}": ${cause}.`)];
  });
}

/** What the rules rely on. Cheap, because the world inside every save is held to it too. */
export function structuralFaults(world: World, demands: Demands): Finding[] {
  const faults = [
    ...clashes(world),
    ...badEnds(world),
    ...world.rooms.flatMap((room, index) => badLinks(world, room, index)),
    ...world.rooms.flatMap((room, index) => badLock(world, room, index)),
    ...wordsIn(world).flatMap((placed) => badWord(placed, demands)),
    ...demands.faults(world),
  ];
  if (faults.length > 0) return faults;
  const lost = cutOff(world);
  return lost.length > 0 ? lost : keysOutOfReach(world);
}
