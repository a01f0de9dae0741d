import { isChallenge, type RoomOf, type World } from './content/world';
import { roomNamed } from './map';

/** What a goal still asks for. */
export interface Wants {
  readonly challenges: number;
  readonly rooms: readonly number[];
  /** Absent where nothing is left to fetch. */
  readonly items?: readonly Item[];
}

interface Item {
  readonly item: string;
  readonly room: number;
}

function itemsFor(world: World, { fetch = [] }: RoomOf<'goal'>): Item[] {
  return fetch.flatMap(({ item, from }) => {
    const room = roomNamed(world, from);
    return room === undefined ? [] : [{ item, room }];
  });
}

export function goalsOf({ rooms }: World): { goal: RoomOf<'goal'>; index: number }[] {
  return rooms.flatMap((goal, index) => (goal.type === 'goal' ? [{ goal, index }] : []));
}

/** What finishing this room gives the hero to carry to a goal. */
export function itemsAt(world: World, room: number): string[] {
  const items = goalsOf(world).flatMap(({ goal }) => itemsFor(world, goal));
  return [...new Set(items.filter((each) => each.room === room).map(({ item }) => item))];
}

/** The rooms that are still wanted by name, for their creature or their item. */
export function roomsWanted({ rooms, items = [] }: Wants): number[] {
  return [...new Set([...rooms, ...items.map(({ room }) => room)])];
}

export function wantsOf(
  world: World,
  goal: RoomOf<'goal'>,
  won: readonly number[],
  done = won,
): Wants {
  const items = itemsFor(world, goal).filter(({ room }) => !done.includes(room));
  const named = new Set((goal.beaten ?? []).flatMap((name) => roomNamed(world, name) ?? []));
  return {
    challenges: Math.max(0, goal.challenges - won.length),
    rooms: [...named].filter((room) => !won.includes(room)),
    ...(items.length > 0 && { items }),
  };
}

export function isOpen(
  world: World,
  goal: RoomOf<'goal'>,
  won: readonly number[],
  done = won,
): boolean {
  const { challenges, rooms, items } = wantsOf(world, goal, won, done);
  return challenges === 0 && rooms.length === 0 && !items;
}

/** A joker that has been laughed at will never fight, and a goal may have needed that fight. */
export function isStranded(
  world: World,
  { done, won }: Record<'done' | 'won', readonly number[]>,
): boolean {
  const left = world.rooms.flatMap((room, index) =>
    isChallenge(room) && !done.includes(index) ? [index] : [],
  );
  return !world.rooms.some(
    (room) =>
      room.type === 'goal' && isOpen(world, room, [...won, ...left], [...world.rooms.keys()]),
  );
}
