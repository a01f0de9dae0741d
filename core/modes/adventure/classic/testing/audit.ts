import { sum } from 'es-toolkit';
import type { Room, World } from '../../content/world';

// A second opinion on a world. It shares no code with the generator, the checker or the rules.

type Fight = Extract<Room, { type: 'fight' | 'joker' }>;

function areJoined(one: Room, other: Room): boolean {
  const down = other.row - one.row;
  const across = other.column - one.column;
  if (Math.abs(down) + Math.abs(across) !== 1) return false;
  const [near, far] = down === 0 ? (['east', 'west'] as const) : (['south', 'north'] as const);
  const [first, second] = down + across > 0 ? [one, other] : [other, one];
  return !first.walls?.includes(near) && !second.walls?.includes(far);
}

type Links = Map<Room, Room[]>;

/** Steps from the start to each room that can be entered. */
function distances(links: Links, isBarred: (room: Room) => boolean): Map<Room, number> {
  const found = new Map([...links.keys()].slice(0, 1).map((start) => [start, 0]));
  for (const [room, distance] of found) {
    if (room.type === 'goal' || isBarred(room)) continue;
    for (const next of links.get(room) ?? []) if (!found.has(next)) found.set(next, distance + 1);
  }
  return found;
}

/** Plays the fight blow by blow, with every roll going the hero's way. */
function winsWithLuck({ hero }: World, held: Set<Room>, { creature }: Fight): boolean {
  let { health, damage } = hero;
  let armour = 0;
  for (const room of held) {
    if (!('prize' in room)) continue;
    health += room.prize.health ?? 0;
    damage += room.prize.damage ?? 0;
    armour += room.prize.armour ?? 0;
  }
  for (let round = 1; health > 0; round++) {
    if (round >= 3 && round * (damage + 10) >= creature.health) return true;
    health -= Math.max(1, creature.damage - armour);
  }
  return false;
}

function reachesOpenGoal(links: Links, held: Set<Room>): boolean {
  const won = [...held].filter((room) => 'creature' in room).map(({ name }) => name);
  return [...distances(links, (room) => room.type === 'fight' && !held.has(room)).keys()].some(
    (room) =>
      room.type === 'goal' &&
      won.length >= room.challenges &&
      (room.beaten ?? []).every((name) => won.includes(name)),
  );
}

function canBeWon(world: World, links: Links): boolean {
  const held = new Set<Room>();
  for (let before = -1; held.size > before;) {
    before = held.size;
    for (const room of distances(links, (at) => at.type === 'fight' && !held.has(at)).keys()) {
      if (!('creature' in room) || winsWithLuck(world, held, room)) held.add(room);
    }
  }
  return reachesOpenGoal(links, held);
}

function repeatsItself({ rooms }: World): boolean {
  const texts = rooms.flatMap((room) => [
    room.name,
    room.description,
    `${room.row},${room.column}`,
    ...('prize' in room ? [room.prize.word] : []),
    ...('creature' in room ? [room.creature.name] : []),
    ...('joke' in room ? [room.joke] : []),
    ...('question' in room ? [room.question] : []),
    ...('chest' in room ? [room.chest] : []),
  ]);
  return new Set(texts).size < texts.length;
}

/** No creature has less health than one nearer the start, and the farthest has more than the nearest. */
function getsHarder(steps: Map<Room, number>): boolean {
  const foes = [...steps].flatMap(([room, distance]) =>
    'creature' in room ? [{ distance, health: room.creature.health }] : [],
  );
  return (
    foes.every((far) =>
      foes.every((near) => near.distance >= far.distance || near.health <= far.health),
    ) && new Set(foes.map(({ health }) => health)).size > 1
  );
}

/** The promises about its shape that a world breaks. How it plays is the chart's, and tested there. */
export function brokenPromises(world: World): string[] {
  const { rooms } = world;
  const links: Links = new Map(
    rooms.map((room) => [room, rooms.filter((to) => areJoined(room, to))]),
  );
  const ways = [...links.values()].map(({ length }) => length);
  const steps = distances(links, () => false);
  const counts = ['chest', 'joker', 'fight', 'puzzle']
    .map((type) => rooms.filter((room) => room.type === type).length)
    .filter((count) => count > 0);
  const promises = {
    'has three types of action, each at least twice':
      counts.length >= 3 && Math.min(...counts) >= 2,
    'is connected': steps.size === rooms.length,
    'has branches': Math.max(...ways) > 2,
    'has a loop': sum(ways) / 2 >= rooms.length,
    'has prizes that strengthen': rooms.every(
      (room) => !('prize' in room) || Object.values(room.prize).some((value) => Number(value) > 0),
    ),
    'has creatures that can hurt, by chance': rooms.every(
      (room) => !('creature' in room) || (room.creature.damage > 0 && room.creature.extra > 0),
    ),
    'needs a challenge': !reachesOpenGoal(links, new Set()),
    'can be won': canBeWon(world, links),
    // So whatever has been lost or laughed at, either the goal is open or a fight is left to end on.
    'opens for its fights alone': reachesOpenGoal(
      links,
      new Set(rooms.filter(({ type }) => type === 'fight')),
    ),
    'repeats nothing': !repeatsItself(world),
    'gets harder with distance': getsHarder(steps),
  };
  return Object.entries(promises).flatMap(([promise, isKept]) => (isKept ? [] : [promise]));
}
