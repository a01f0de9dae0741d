import { CHIEFS } from './chiefs';
import { HABITS, type Habit, type HabitId } from './habits';

export interface Character {
  readonly name: string;
  readonly habit: Habit;
  /** Its attacks in order, over and over, before any are added for its depth. 0 is a pause. */
  readonly attacks: readonly number[];
  /** Added to the health that is usual at its depth. */
  readonly bulk: number;
  /** Follows "hits you with". */
  readonly weapon: string;
  /** Follows its name, in a round without an attack. */
  readonly pause?: string;
  readonly enters: string;
  readonly falls: string;
  readonly kills: string;
  readonly isLeft: string;
}

/** Saves hold these ids, and a seed deals from this order. */
export const TROLLS = {
  gravel: {
    name: 'Gravel',
    habit: HABITS.armoured,
    attacks: [1, 3],
    bulk: -1,
    weapon: 'a paving slab',
    enters: 'Gravel spent eleven years as part of a road, and feels that it was the making of him.',
    falls: 'Gravel lies down flat. He looks like someone going back to work.',
    kills: 'Gravel lays you level, and tamps down the edges.',
    isLeft: 'Gravel sets off after you, and should be outside by spring.',
  },
  nigel: {
    name: 'Little Nigel',
    habit: HABITS.nimble,
    attacks: [2, 1, 3],
    bulk: -1,
    weapon: 'a slingshot',
    enters: 'Little Nigel is only seven feet tall, and has had to learn to be quick about it.',
    falls: 'Little Nigel goes down. It is not far, as the others will be telling him for years.',
    kills: 'Little Nigel has never beaten anyone before, and runs to fetch his mother.',
    isLeft: '“That’s right,” shouts Little Nigel, from behind a rock.',
  },
  marrow: {
    name: 'Aunt Marrow',
    habit: HABITS.cook,
    attacks: [2, 4],
    bulk: 1,
    weapon: 'the ladle',
    enters: 'Aunt Marrow looks at you, looks at the pot, and chops one more onion.',
    falls: 'Aunt Marrow sinks to the floor, telling you not to let it catch.',
    kills: 'Aunt Marrow finds you stringy, and says so to the whole table.',
    isLeft: '“But I’ve done the onion,” says Aunt Marrow.',
  },
  doze: {
    name: 'Big Doze',
    habit: HABITS.sleepy,
    attacks: [0, 0, 7],
    bulk: 3,
    weapon: 'the bed',
    pause: 'mutters something about five more minutes',
    enters: 'What you took for an underground river is Big Doze, breathing in.',
    falls: 'Big Doze is now unconscious. It takes an expert to tell.',
    kills: 'Big Doze turns over. You are on that side.',
    isLeft: 'Big Doze will remember you as something he ate.',
  },
  tally: {
    name: 'Tally',
    habit: HABITS.counting,
    attacks: [1, 2, 3, 4, 5],
    bulk: 1,
    weapon: 'an abacus',
    enters: 'Tally has been to evening classes, and would like to show you how far she has got.',
    falls: 'Tally is counted out, and joins in for as long as she can.',
    kills: 'Tally takes one away from one, and is thrilled with the result.',
    isLeft: 'Tally counts you again, and gets a different answer.',
  },
  pleasant: {
    name: 'Mr Pleasant',
    habit: HABITS.touchy,
    attacks: [1, 2],
    bulk: 1,
    weapon: 'a furled umbrella',
    enters: 'Mr Pleasant has been working on his temper, and is sure that you can both be civil.',
    falls: 'Mr Pleasant says that he is not angry, only disappointed, and passes out.',
    kills: 'Mr Pleasant breathes in, counts to ten, and finds that he has already done it.',
    isLeft: '“No, that’s fine,” says Mr Pleasant, and bites through a stalagmite.',
  },
  bramble: {
    name: 'Bramble',
    habit: HABITS.thorny,
    attacks: [1, 3],
    bulk: 0,
    weapon: 'most of a hedge',
    enters: 'Bramble sat still for one summer too many, and is now a protected habitat.',
    falls: 'Bramble topples. Eleven wrens leave to make other arrangements.',
    kills: 'Bramble gives you a hug. It was kindly meant.',
    isLeft: 'You leave Bramble a sleeve, and some of what was in it.',
  },
  derek: {
    name: 'Honest Derek',
    habit: HABITS.sly,
    attacks: [3, 1],
    bulk: 0,
    weapon: 'the other hand',
    enters: 'Honest Derek shows you that there is nothing in this hand.',
    falls: 'Honest Derek folds. Five aces slide out of his loincloth.',
    kills: '“Is this your spleen?” says Honest Derek. It is.',
    isLeft: 'Honest Derek calls after you that your lace is undone.',
  },
  wobb: {
    name: 'Wobb',
    habit: HABITS.clumsy,
    attacks: [1, 5],
    bulk: 2,
    weapon: 'an anvil',
    enters: 'Wobb fights with an anvil, and says “left” aloud before he goes left.',
    falls: '“Down,” says Wobb.',
    kills: 'Wobb had said “left”. He meant his.',
    isLeft: '“Chase,” says Wobb, and waits for it to start.',
  },
  critic: {
    name: 'The Critic',
    habit: HABITS.scornful,
    attacks: [2, 2, 3],
    bulk: 0,
    weapon: 'a bound volume of her notices',
    enters: 'The Critic has seen a great many adventurers, and preferred your earlier work.',
    falls: '“Derivative,” says the Critic, on the way down.',
    kills: 'The Critic finds your ending predictable.',
    isLeft: 'The Critic notes that the piece picks up pace towards the exit.',
  },
  nibbles: {
    name: 'Nibbles',
    habit: HABITS.hungry,
    attacks: [2, 1],
    bulk: 0,
    weapon: 'a fork',
    enters: 'Nibbles could not manage a whole adventurer. He will just have a bit of yours.',
    falls: 'Nibbles has to lie down. He blames something that disagreed with him.',
    kills: 'Nibbles only meant to tidy up the edges.',
    isLeft: 'Nibbles asks whether he could have the rest of you wrapped.',
  },
  exciseman: {
    name: 'The Exciseman',
    habit: HABITS.taxing,
    attacks: [1, 3, 2],
    bulk: 0,
    weapon: 'the official stamp',
    enters: 'The Exciseman had a bridge once. He has kept the hat, and the attitude.',
    falls: 'The Exciseman is closed. Please use the next troll.',
    kills: 'The Exciseman stamps you CANCELLED, and initials it.',
    isLeft: 'The Exciseman hopes that you will travel with them again.',
  },
  doomgrinder: {
    name: 'Doomgrinder',
    habit: HABITS.ticklish,
    attacks: [2, 3],
    bulk: 1,
    weapon: 'the Maul of Sorrows',
    enters: 'Doomgrinder, Bane of Kings, asks only that you keep away from his ribs.',
    falls: 'Doomgrinder, Bane of Kings, is on the floor and begging you to stop, he’ll be sick.',
    kills: 'Doomgrinder wipes his eyes, and hopes that this need go no further.',
    isLeft: 'Doomgrinder’s terrible laughter follows you out. He cannot help it.',
  },
  maud: {
    name: 'Maud',
    habit: HABITS.spiteful,
    attacks: [1, 3],
    bulk: -1,
    weapon: 'a rolling pin',
    enters: 'Maud has never lost an argument, although several people have died of them.',
    falls: '“And another thing,” says Maud, into the floor.',
    kills: 'Maud takes your silence for agreement.',
    isLeft: '“I haven’t finished,” says Maud. You can still hear that she hasn’t at the bank.',
  },
  bonk: {
    name: 'Sir Bonk',
    habit: HABITS.dazed,
    attacks: [3, 3, 4],
    bulk: 2,
    weapon: 'the clapper',
    enters: 'Sir Bonk wanted a helmet, and the church was not using it on weekdays.',
    falls: 'Sir Bonk strikes the floor, and then eleven. The village puts its clocks right.',
    kills: 'You need not ask for whom Sir Bonk tolls.',
    isLeft: 'Sir Bonk, who cannot see out, fights on for an hour and thinks it close.',
  },
  agnes: {
    name: 'Broad Agnes',
    habit: HABITS.broad,
    attacks: [1, 4],
    bulk: 3,
    weapon: 'a barn door',
    enters: 'The tunnel seems to end here, until the end of the tunnel says good evening.',
    falls: 'Broad Agnes falls over, and is about the same height.',
    kills: 'Broad Agnes breathes out. There was only the one gap.',
    isLeft: 'Broad Agnes would follow, but the cave was dug around her.',
  },
  twins: {
    name: 'Ron-and-Don',
    habit: HABITS.quarrelling,
    attacks: [3, 3, 0],
    bulk: 1,
    weapon: 'a club apiece',
    pause: 'cannot agree whose turn it is',
    enters: 'Ron-and-Don has two heads, which have not been on speaking terms since the wedding.',
    falls: 'Ron faints. Don says that this is typical, and has to go with him.',
    kills: 'Ron and Don both claim you, and settle on half each.',
    isLeft: 'Ron gives chase. Don does not. You hear the result.',
  },
  stan: {
    name: 'Sudden Stan',
    habit: HABITS.eager,
    attacks: [5, 0, 1],
    bulk: 2,
    weapon: 'a stalactite',
    pause: 'holds up a finger, and wheezes',
    enters: 'Sudden Stan has been behind this rock since June, and has planned only the first bit.',
    falls: 'Sudden Stan drops. Nobody saw it coming, which is all he ever wanted.',
    kills: '“Boo,” says Sudden Stan, who always forgets to say it first.',
    isLeft: 'Sudden Stan sighs, and gets back behind the rock.',
  },
  flint: {
    name: 'Granny Flint',
    habit: HABITS.brittle,
    attacks: [3, 2],
    bulk: 2,
    weapon: 'a handbag with a millstone in it',
    enters: 'Granny Flint remembers when all this was lava.',
    falls: 'Granny Flint has one of her falls. Geologists will call it a period.',
    kills: 'Granny Flint says that in her day adventurers lasted.',
    isLeft: 'Granny Flint says that you never stay long, and that it is quite all right.',
  },
  original: {
    name: 'The Large Troll',
    habit: HABITS.deadly,
    attacks: [1, 2],
    bulk: 0,
    weapon: 'the battle-axe',
    enters: 'A boulder stands up and picks up a battle-axe. You have a feeling that you have met.',
    falls: 'The Large Troll lies still. He is very good at it by now.',
    kills: '“Game over,” says the Large Troll. People expect it.',
    isLeft: '“Do you want to attack?” the Large Troll calls after you, a little wistfully.',
  },
} as const satisfies Record<string, Character>;

export type TrollId = keyof typeof TROLLS;
export const TROLL_IDS = Object.keys(TROLLS) as TrollId[];

const CHARACTERS = { ...TROLLS, ...CHIEFS };
export type CharacterId = keyof typeof CHARACTERS;

/** Who a troll is, which for a guest the content says. */
interface Part {
  readonly id: CharacterId;
  readonly guest?:
    (Omit<Character, 'habit' | 'attacks' | 'bulk'> & { readonly habit: HabitId }) | undefined;
}

export function characterOf({ id, guest }: Part): Character {
  return guest ? { ...CHARACTERS[id], ...guest, habit: HABITS[guest.habit] } : CHARACTERS[id];
}

/** For the middle of a sentence, where "The Critic" is "the Critic". */
export function nameOf(troll: Part): string {
  return characterOf(troll).name.replace(/^The /, 'the ');
}
