import { didYouMean } from '../../../content/nearest';
import type { Finding } from '../../../content/schema-findings';
import { counted, folded } from '../../../game/words';
import { inRoom, wordsIn } from '../findings';
import { strengthOf } from '../hero';
import { roomNamed } from '../map';
import {
  isChallenge,
  isExpedition,
  KNACKS,
  ownWords,
  roomAt,
  type Room,
  type World,
} from '../world';
import { regionOf } from './rules';
import { holdOf } from './sword';
import { MOST } from './terms';

/** The keys that would do nothing in a world without daylight. */
function outOfPlace(world: World): Finding[] {
  const among = (part: object, keys: readonly string[], path: Finding['path']): Finding[] =>
    keys
      .filter((key) => key in part)
      .map((key) => ({
        path: [...path, key],
        message: `"${key}" works only on an expedition. To make this world one, give it a line such as "daylight: 40".`,
      }));
  return [
    ...among(world, ['regions'], []),
    ...among(world.hero, ['wounds', 'trifles', 'holds', 'words'], ['hero']),
    ...world.rooms.flatMap((room, index) => [
      ...among(room, ['or', 'fetch', 'region'], ['rooms', index]),
      ...(isChallenge(room)
        ? among(room.creature, ['traits', 'rhythm'], ['rooms', index, 'creature'])
        : []),
    ]),
    ...wordsIn(world).flatMap(({ word, path }) => among(word, KNACKS, path)),
  ].slice(0, 1);
}

function tooLarge(value: number, most: number, path: Finding['path']): Finding[] {
  const message = `On an expedition "${String(path.at(-1))}" must be at most ${most}.`;
  return value > most ? [{ path, message }] : [];
}

function badHero(world: World): Finding[] {
  const { health, wounds = 0, words = [] } = world.hero;
  const full = strengthOf(world, ownWords(world)).health;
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

/** What an expedition's rules rely on, and that no other world uses its keys. */
export function expeditionFaults(world: World): Finding[] {
  if (!isExpedition(world)) return outOfPlace(world);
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
