import { didYouMean } from '../../../content/nearest';
import type { Finding } from '../../../content/schema-findings';
import { counted, folded } from '../../../game/words';
import { inRoom } from '../content/findings';
import { MOST } from '../content/traits';
import { isChallenge, ownWords, roomAt, type Room, type World } from '../content/world';
import { roomNamed } from '../map';
import { regionOf } from './rules';
import { fullHealth, holdOf } from './sword';

function tooLarge(value: number, most: number, path: Finding['path']): Finding[] {
  const message = `On an expedition "${String(path.at(-1))}" must be at most ${most}.`;
  return value > most ? [{ path, message }] : [];
}

function badHero(world: World): Finding[] {
  const { health, wounds = 0, words = [] } = world.hero;
  const full = fullHealth(world, ownWords(world));
  const overfull = `The sword holds ${counted(holdOf(world), 'word')}, and starts with ${words.length}. Raise "holds", or leave some out.`;
  return [
    ...tooLarge(health, MOST.health, ['hero', 'health']),
    ...(wounds < full
      ? []
      : [
          {
            path: ['hero', 'wounds'],
            message: `A hero with ${full} health cannot start with ${wounds} wounds.`,
          },
        ]),
    ...(words.length > holdOf(world) ? [{ path: ['hero', 'words'], message: overfull }] : []),
  ];
}

function badErrand(world: World, from: string): string | undefined {
  const linked = roomNamed(world, from);
  if (linked === undefined) {
    return `No room is called "${from}".${didYouMean(
      from,
      world.rooms.map(({ name }) => name),
    )}`;
  }
  const room = roomAt(world, linked);
  return 'prize' in room
    ? undefined
    : `"${from}" is a ${room.type}. An item is fetched from a chest, a puzzle, a joker or a fight.`;
}

function badRoom(world: World, room: Room, index: number): Finding[] {
  const path = ['rooms', index];
  const faults: Finding[] = [];
  if (room.region !== undefined && !regionOf(world, index)) {
    const names = (world.regions ?? []).map(({ name }) => name);
    faults.push(
      inRoom(
        index,
        'region',
        `"regions" lists none called "${room.region}".${didYouMean(room.region, names)}`,
      ),
    );
  }
  if ('prize' in room && room.or && folded(room.or.word) === folded(room.prize.word)) {
    faults.push(inRoom(index, 'or', `Both of this room's words are "${room.prize.word}".`));
  }
  if (isChallenge(room)) {
    faults.push(
      ...tooLarge(room.creature.health, MOST.creatureHealth, [...path, 'creature', 'health']),
      ...tooLarge(room.creature.extra, MOST.extra, [...path, 'creature', 'extra']),
    );
  }
  if (room.type !== 'goal') return faults;
  const errands = (room.fetch ?? []).flatMap(({ from }, place) => {
    const message = badErrand(world, from);
    return message ? [{ path: [...path, 'fetch', place, 'from'], message }] : [];
  });
  return [...faults, ...errands];
}

/** What an expedition's rules rely on. */
export function expeditionFaults(world: World): Finding[] {
  const { rooms } = world;
  if (rooms.length > MOST.rooms) {
    return [
      {
        path: ['rooms'],
        message: `An expedition has at most ${MOST.rooms} rooms, and this has ${rooms.length}.`,
      },
    ];
  }
  return [...badHero(world), ...rooms.flatMap((room, index) => badRoom(world, room, index))];
}
