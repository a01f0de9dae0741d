import type { Vocabulary } from '../../../content/brace-findings';
import { filledIn, fillsBraces } from '../../../content/braces';
import { folded } from '../../../game/words';
import { itemsAt } from '../goal';
import { keysFrom } from '../keys';
import { roomNamed } from '../map';
import type { Position } from '../position';
import { wordsIn } from './findings';
import { prizeAt, type World } from './world';

const KEYS_WITH_BRACES = [
  'intro',
  'description',
  'question',
  'joke',
  'pleased',
  'hint',
  'insult',
  'attacks',
  'loses',
  'wins',
  'text',
  'shut',
  'ending',
];

const FIGURES = new Map<string, (position: Position) => number>([
  ['health', ({ health }) => health],
  ['steps', ({ steps }) => steps],
  ['trifles', ({ trifles }) => trifles],
  ['challenges', ({ won }) => won.length],
]);

/** The keys and the fetched items that these rooms give. */
function thingsFrom(world: World, rooms: readonly number[]): string[] {
  return [...keysFrom(world, rooms), ...rooms.flatMap((room) => itemsAt(world, room))];
}

export function vocabularyOf(world: World, ownFigures: readonly string[] = []): Vocabulary {
  const words = wordsIn(world).map(({ word }) => word.word);
  const things = {
    noun: 'key or prize',
    names: [...thingsFrom(world, [...world.rooms.keys()]), ...words],
  };
  const rooms = { noun: 'room', names: world.rooms.map(({ name }) => name) };
  return {
    keys: KEYS_WITH_BRACES,
    figures: [...FIGURES.keys(), ...ownFigures],
    verbs: new Map(Object.entries({ has: things, lacks: things, done: rooms, visited: rooms })),
    compared: folded,
  };
}

/** A text with its figures and conditions as they stand. */
export function asItStands(
  text: string,
  position: Position & { daylight?: number },
  world: World,
): string {
  if (!fillsBraces(world)) return text;
  const { carried, done, visited } = position;
  return filledIn(text, {
    figure: (name) => (name === 'daylight' ? position.daylight : FIGURES.get(name)?.(position)),
    holds(verb, name) {
      if (verb === 'done' || verb === 'visited') {
        return (verb === 'done' ? done : visited).includes(roomNamed(world, name) ?? -1);
      }
      const held = [
        ...thingsFrom(world, done),
        ...carried.map((word) => prizeAt(world, word).word),
      ];
      const has = held.map(folded).includes(folded(name));
      return verb === 'has' ? has : verb === 'lacks' ? !has : undefined;
    },
  });
}
