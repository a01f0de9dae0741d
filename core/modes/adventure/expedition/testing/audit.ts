import { sum } from 'es-toolkit';
import type { Room, World } from '../../content/world';
import { canBeWon, linksOf, opens, waysFrom, wordsOf } from './lucky-day';

// A second opinion on an expedition. It shares no code with the generator, the checker, the coach or
// the rules, and takes its figures from docs/worlds.md.

function repeatsItself(rooms: readonly Room[]): boolean {
  const texts = rooms.flatMap((room) => [
    room.name,
    room.description,
    `${room.row},${room.column}`,
    ...wordsOf(room).map(({ word }) => word),
    ...('creature' in room ? [room.creature.name] : []),
    ...('joke' in room ? [room.joke] : []),
    ...('question' in room ? [room.question] : []),
    ...('chest' in room ? [room.chest] : []),
  ]);
  return new Set(texts).size < texts.length;
}

/** The promises about its shape that an expedition breaks. How it plays is the chart's, and tested there. */
export function brokenPromises(world: World): string[] {
  const { rooms, regions = [] } = world;
  const links = linksOf(rooms);
  const goals = rooms.filter((room) => room.type === 'goal');
  const reached = (isBarred: (room: Room) => boolean): Room[] =>
    rooms.slice(0, 1).flatMap((start) => [...waysFrom(links, start, isBarred).keys()]);
  const unfought = reached(({ type }) => type === 'fight');
  const exits = [...links.values()].map(({ length }) => length);
  const creatures = rooms.flatMap((room) => ('creature' in room ? [room.creature] : []));
  const promises = {
    'has four types of action, each at least twice': ['chest', 'joker', 'fight', 'puzzle'].every(
      (type) => rooms.filter((room) => room.type === type).length >= 2,
    ),
    'is connected': reached(() => false).length === rooms.length,
    'has branches': Math.max(...exits) > 2,
    'has a loop': sum(exits) / 2 >= rooms.length,
    'has regions':
      regions.length > 1 &&
      regions.every(({ name }) => rooms.some(({ region }) => region === name)),
    'offers two words that do something at every prize': rooms
      .filter((room) => 'prize' in room)
      .every(
        (room) =>
          wordsOf(room).filter((word) =>
            Object.keys(word).some((key) => key !== 'word' && key !== 'text'),
          ).length === 2,
      ),
    'has creatures with traits, that hurt by chance': creatures.every(
      ({ damage, extra, traits = [] }) => damage > 0 && extra > 0 && traits.length > 0,
    ),
    'needs a challenge': !goals.some(
      (goal) =>
        unfought.includes(goal) &&
        opens(
          goal,
          unfought.filter((room) => !('creature' in room)),
        ),
    ),
    'can be won before nightfall': goals.some((goal) => canBeWon(world, links, goal)),
    // So no laugh can shut every goal. Nightfall ends a game in which too much has been lost.
    'opens without its jokers': goals.some((goal) =>
      opens(
        goal,
        rooms.filter(({ type }) => type !== 'joker'),
      ),
    ),
    'repeats nothing': !repeatsItself(rooms),
  };
  return Object.entries(promises).flatMap(([promise, isKept]) => (isKept ? [] : [promise]));
}
