import * as z from 'zod';
import { creditsShape } from '../../../content/edition';
import { textField, wholeNumberField } from '../../../content/fields';
import { backdropField, imageField } from '../../../content/pictures';
import { themeShape } from '../../../content/theme';
import { PORTRAITS, SCENERY } from './pictures';
import { BEATS, COLOURS, HABITS, MOST, MOST_DAYLIGHT, TRAITS } from './traits';

export const MOST_ROOMS = 200;
export const MOST_HEALTH = 999;

export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const name = textField(60);
const passage = textField(1000);
const portrait = z.enum(PORTRAITS).optional();
const coordinate = wholeNumberField(-99, 99);

function oneOrMore(item: z.ZodString, most: number): z.ZodType<string[]> {
  return z.union([item.transform((one) => [one]), z.array(item).min(1).max(most)]);
}

const amount = (meaning: string) => wholeNumberField(1, 99).optional().describe(meaning);

/** What a word can do only on an expedition. */
const knacks = {
  first: amount('Damage done before the first round.'),
  poison: amount('Damage done in every round, whatever the hero does.'),
  riposte: amount('Damage done by parrying a wallop.'),
  charge: amount('Added to every charge.'),
  aim: wholeNumberField(1, 10).optional().describe('The least that the hero rolls, of 0 to 10.'),
  mend: amount('Health regained after every challenge won.'),
  rest: amount('Added to what a rest heals.'),
  daylight: amount('Daylight gained when it is taken.'),
  filling: amount('Added to what it heals when it is eaten.'),
  thrown: amount('Added to its damage as the last word.'),
  charms: z.enum(TRAITS).optional().describe('Such creatures hit a third less hard.'),
  hunts: z.enum(TRAITS).optional().describe('Such creatures take half as much damage again.'),
  foils: z.enum(HABITS).optional().describe('This trait does nothing.'),
};

export const KNACKS = Object.keys(knacks) as (keyof typeof knacks)[];

export const enhancementSchema = z.strictObject({
  word: textField(24).describe('The word that the sword gains.'),
  text: passage.optional().describe('Told when it is won.'),
  damage: wholeNumberField(1, 99).optional().describe('Added to every blow.'),
  health: wholeNumberField(1, 99).optional().describe('Added to full health.'),
  armour: wholeNumberField(1, 99).optional().describe('Taken off every blow received.'),
  luck: wholeNumberField(1, 99).optional().describe('Added to the chance of opening a chest.'),
  ...knacks,
});
export type Enhancement = z.infer<typeof enhancementSchema>;

export const creatureSchema = z.strictObject({
  name: name.describe('As it stands in mid-sentence: "the goose".'),
  picture: portrait,
  image: imageField,
  health: wholeNumberField(1, MOST_HEALTH),
  damage: wholeNumberField(1, 99).describe('Its weakest blow.'),
  extra: wholeNumberField(0, 50).default(5).describe('Each blow does 0 to this much more.'),
  attacks: oneOrMore(textField(200), 10).optional().describe('Each follows its name: "pecks you".'),
  loses: passage.optional().describe('Told when the hero beats it.'),
  wins: passage.optional().describe('Told when it beats the hero.'),
  traits: z.array(z.enum(TRAITS)).max(4).optional().describe('Only on an expedition.'),
  rhythm: z.array(z.enum(BEATS)).min(1).max(4).optional().describe('Its blows, round by round.'),
});
export type Creature = z.infer<typeof creatureSchema>;
export type Might = Pick<Creature, 'health' | 'damage' | 'extra'>;

const lockSchema = z.strictObject({
  key: name.describe('As it stands in mid-sentence: "the brass key".'),
  from: name.describe('The room that must be finished to get it.'),
  shut: passage.optional().describe('Told when the hero comes without it.'),
});

function roomOf<Type extends string, Details extends z.ZodRawShape>(type: Type, details: Details) {
  return z.strictObject({
    name,
    type: z.literal(type),
    row: coordinate.describe('Rises towards the south.'),
    column: coordinate.describe('Rises towards the east.'),
    walls: z.array(z.enum(DIRECTIONS)).max(4).optional().describe('Sides with no way through.'),
    picture: z.enum(SCENERY).optional(),
    image: imageField,
    lock: lockSchema.optional().describe('Nobody gets in without its key.'),
    region: name.optional().describe('The name of one of the regions.'),
    description: passage,
    ...details,
  });
}

const reward = {
  prize: enhancementSchema,
  or: enhancementSchema.optional().describe('A word that the hero may take instead.'),
};

const errandSchema = z.strictObject({
  item: name.describe('As it stands in mid-sentence: "the left oar".'),
  from: name.describe('The room that must be finished to get it.'),
});

const regionSchema = z.strictObject({
  name,
  colour: z.enum(COLOURS).optional(),
  description: passage.optional().describe('Told on first setting foot in it.'),
});

const challenge = {
  creature: creatureSchema,
  stakes: z.enum(['game', 'enhancement']).describe('What the hero loses by failing.'),
  ...reward,
};

const roomSchema = z.discriminatedUnion('type', [
  roomOf('path', {}),
  roomOf('chest', {
    chest: name.default('the chest').describe('As it stands in mid-sentence: "the tin".'),
    chance: wholeNumberField(1, 100).default(35).describe('Of opening at each try, in per cent.'),
    ...reward,
  }),
  roomOf('puzzle', {
    question: passage,
    answer: oneOrMore(name, 20).describe('One answer, or a list of those that are accepted.'),
    ...reward,
  }),
  roomOf('joker', {
    joke: passage,
    pleased: passage.optional().describe('Told when the hero laughs.'),
    hint: passage.optional().describe('Given for a laugh, in place of a trifle.'),
    reveals: name.optional().describe('A room put on the map for a laugh, in place of a trifle.'),
    insult: passage.optional().describe('Told when the hero insults it.'),
    ...challenge,
  }),
  roomOf('fight', challenge),
  roomOf('goal', {
    challenges: wholeNumberField(0, MOST_ROOMS).default(1).describe('How many must be won first.'),
    beaten: oneOrMore(name, 20).optional().describe('Rooms whose challenges must be won first.'),
    fetch: z.array(errandSchema).max(6).optional().describe('What must be brought here.'),
    shut: passage.optional().describe('Told when the hero is turned away.'),
    ending: passage.optional().describe('Told when the hero wins here.'),
  }),
]);
export type Room = z.infer<typeof roomSchema>;
export type RoomType = Room['type'];
export type RoomOf<Type extends RoomType> = Extract<Room, { type: Type }>;
export type Challenge = RoomOf<'fight' | 'joker'>;

export const worldSchema = z.strictObject({
  emberhall: z.literal('world'),
  version: wholeNumberField(1, 1).default(1),
  title: name,
  ...creditsShape,
  intro: passage.optional(),
  hero: z
    .strictObject({
      health: wholeNumberField(1, MOST_HEALTH).default(30),
      damage: wholeNumberField(1, 99).default(5),
      wounds: wholeNumberField(0, MOST.health).optional().describe('Health lost before the start.'),
      trifles: wholeNumberField(0, 9).optional(),
      holds: wholeNumberField(1, MOST.hold).optional().describe('How many words fit on the sword.'),
      words: z.array(enhancementSchema).max(MOST.hold).optional().describe('Already on the sword.'),
      picture: portrait,
      image: imageField,
    })
    .prefault({}),
  daylight: wholeNumberField(1, MOST_DAYLIGHT).optional().describe('Makes it an expedition.'),
  regions: z.array(regionSchema).max(8).optional(),
  rooms: z.array(roomSchema).min(2).max(MOST_ROOMS).describe('The hero starts in the first.'),
  backdrop: backdropField,
  image: imageField,
  ...themeShape,
});
export type World = z.infer<typeof worldSchema>;

/** Rooms are known by their place in the list. */
export const START = 0;

export function roomAt({ rooms }: World, index: number): Room {
  const room = rooms[index];
  if (!room) throw new RangeError(`This world has no room ${index}.`);
  return room;
}

export function isChallenge(room: Room): room is Challenge {
  return room.type === 'fight' || room.type === 'joker';
}

/** For rules that the chart applies only in rooms of these types. */
export function roomOfType<Type extends RoomType>(
  world: World,
  index: number,
  ...types: Type[]
): RoomOf<Type> {
  const room = roomAt(world, index);
  if (!types.includes(room.type as Type)) throw new TypeError(`${room.name} is a ${room.type}.`);
  return room as RoomOf<Type>;
}

export function challengeAt(world: World, index: number): Challenge {
  return roomOfType(world, index, 'fight', 'joker');
}

/** A word is known by a number: its room's, plus the first of these for an `or`. The hero's own follow. */
const OTHER_WORDS = MOST_ROOMS;
const OWN_WORDS = 2 * MOST_ROOMS;

export function findWord({ rooms, hero }: World, word: number): Enhancement | undefined {
  if (word >= OWN_WORDS) return hero.words?.[word - OWN_WORDS];
  const room = rooms[word % OTHER_WORDS];
  if (!room || !('prize' in room)) return undefined;
  return word < OTHER_WORDS ? room.prize : room.or;
}

export function prizeAt(world: World, word: number): Enhancement {
  const found = findWord(world, word);
  if (!found) throw new RangeError(`This world has no word ${word}.`);
  return found;
}

/** The words that a room offers: none, one or two. */
export function wordsAt(world: World, room: number): number[] {
  return [room, room + OTHER_WORDS].filter((word) => findWord(world, word));
}

export function ownWords({ hero }: World): number[] {
  return (hero.words ?? []).map((_word, place) => OWN_WORDS + place);
}
