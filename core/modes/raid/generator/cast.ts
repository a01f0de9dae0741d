// Who and where. The words may change; the names, and the length and order of each list, decide what seeds give.
import type { TraitName } from './traits';

/** `{ally}` is the boss that it heals or mourns, and `{quarry}` the member that it hunts. */
export type Creature = readonly [name: string, entrance: string];

export const CREATURES: Record<TraitName, readonly Creature[]> = {
  crusher: [
    [
      'Big Hob',
      'Big Hob has a mallet that takes him some time to lift, and no time at all to put down.',
    ],
    [
      'The Parish Bull',
      'The Parish Bull backs up a long way before he comes at you. Do not mistake this for a retreat.',
    ],
    [
      'One-Eyed Maud',
      'One-Eyed Maud is no judge of distance, and makes up for it with the size of the rock.',
    ],
    [
      'The Quarry Golem',
      'The Quarry Golem was made to split stone on the count of two, and nobody has told it what is stone.',
    ],
  ],
  hunter: [
    [
      'The Bailiff',
      'The Bailiff has a paper with one name on it. The name is {quarry}, and he will not be distracted until it has been served.',
    ],
    [
      'Grey Wolf',
      'Grey Wolf picked out {quarry} three miles back, and has been looking forward to this.',
    ],
    [
      'The Goose',
      'The Goose has not forgotten what {quarry} did. Everyone else has, {quarry} included.',
    ],
    [
      'The Harpy',
      'The Harpy wants the hair of {quarry} for her nest, and sees no need to detach it first.',
    ],
  ],
  howler: [
    ['The Banshee', 'The Banshee must breathe between screams, and scratches while she does.'],
    [
      'The Great Toad',
      'The Great Toad croaks hard enough to crack tiles, and uses his tongue in the rests.',
    ],
    ['The Wyvern', 'The Wyvern has fire for everyone, but only every other breath.'],
    [
      'The Town Crier',
      'The Town Crier has been dead for a century, and it has only improved his voice.',
    ],
  ],
  nurse: [
    [
      'Nanny Crone',
      'Nanny Crone has a spoon, a brown bottle, and a firm belief that {ally} is looking peaky.',
    ],
    ['The Leech Doctor', 'The Leech Doctor attends {ally}, and is paid by the visit.'],
    [
      'The Acolyte',
      'The Acolyte has three or four prayers by heart, and all of them are for {ally}.',
    ],
    [
      'The Goblin Cook',
      'The Goblin Cook keeps {ally} going on a stew that is best not looked into.',
    ],
  ],
  berserker: [
    [
      'The Old Boar',
      'The Old Boar is merely rude while he is winning. It is the last few wounds that he takes personally.',
    ],
    ['Mad Ulf', 'Mad Ulf is a quiet man until he sees his own blood.'],
    [
      'The Sow Bear',
      'The Sow Bear is half asleep, and should be either left so or finished quickly.',
    ],
    [
      'The Hornet Tree',
      'The Hornet Tree is only a bad-tempered tree until you chop as far as the hornets.',
    ],
  ],
  braggart: [
    [
      'Captain Swash',
      'Captain Swash will fight the lot of you at once, up to the first serious hole in his coat.',
    ],
    [
      'The Stag King',
      'The Stag King has antlers that reach both walls, and they break more easily than he thinks.',
    ],
    [
      'The Young Hydra',
      'The Young Hydra has a head for each of you, and has not yet learned to grow them back.',
    ],
    ['The Pond Kraken', 'The Pond Kraken has arms enough for everyone, for the present.'],
  ],
  mourner: [
    [
      'The Widow Spider',
      'The Widow Spider is engaged to {ally}, and means to be the one who ends it.',
    ],
    [
      'The Faithful Hound',
      'The Faithful Hound has nobody in the world but {ally}. Think what that would do to a dog.',
    ],
    [
      'The Pale Ghost',
      'The Pale Ghost has haunted {ally} for years, and would be at a terribly loose end.',
    ],
    ['The Little Imp', 'The Little Imp is held on a short leash by {ally}, and by nothing else.'],
  ],
  armoured: [
    [
      'The Rust Knight',
      'The Rust Knight has not been able to get out of his armour since spring. Light blows only tickle.',
    ],
    [
      'The Dowager Crab',
      'The Dowager Crab has a shell like a church door, and does not notice small people.',
    ],
    [
      'The Gargoyle',
      'The Gargoyle has had four hundred years of weather, and doubts that you can do worse.',
    ],
    [
      'The War Tortoise',
      'The War Tortoise set out for a battle that is now in the history books, and will make do with you.',
    ],
  ],
  sleeper: [
    ['The Napping Dragon', 'The Napping Dragon has asked for five more minutes.'],
    ['The Powder Keg', 'The Powder Keg has no opinion of you either way, but somebody has lit it.'],
    [
      'The Mummy',
      'The Mummy is still finding the end of his bandage, and will be with you shortly.',
    ],
    ['The Puffball', 'The Puffball is the size of a haystack, and very nearly ripe.'],
  ],
  flurry: [
    [
      'The Scorpion',
      'The Scorpion leads with the left and follows with the right. A good shield stops both.',
    ],
    ['The Scarecrow', 'The Scarecrow has a sickle on each arm and turns with the wind.'],
    ['The Rat Brothers', 'The Rat Brothers share one coat, and each insists on his own bite.'],
    ['The Adder', 'The Adder bites once, and then once more to check her working.'],
  ],
  mender: [
    [
      'The Bog Troll',
      'The Bog Troll grows back whatever he is badly short of, if you give him a moment to notice.',
    ],
    ['The Count', 'The Count keeps a flask of something red for emergencies.'],
    [
      'The Great Slug',
      'The Great Slug closes up behind the blade, and is best finished in one sitting.',
    ],
    [
      'The Spare Skeleton',
      'The Spare Skeleton carries a sack of other people’s bones, in case he runs low.',
    ],
  ],
};

type Setting = readonly [title: string, opening: string];

export const PLACES: readonly Setting[] = [
  [
    'The Salt Stair',
    'There are nine hundred steps in the Salt Stair, and the trouble is on the last but one.',
  ],
  [
    'The Tithe Barn',
    'A tenth of everything goes to the Tithe Barn, and that has turned out to include the monsters.',
  ],
  [
    'The Dry Cistern',
    'The town has been without water for a week, and you have found what is sitting on the pipe.',
  ],
  [
    'The Last Ferry',
    'The last ferry leaves at dusk. The other passengers have spread themselves over all the seats.',
  ],
  [
    'The Cheese Cave',
    'Something has been ripening at the back of the cheese cave, and it is not the cheese.',
  ],
  ['The Wrong Inn', 'The sign said “Travellers Welcome”. Inside, you see that it was the menu.'],
  [
    'The Gallows Fair',
    'The stalls are down and the crowd has gone home, all but the acts that nobody would take back.',
  ],
  [
    'The Leaning Tower',
    'Everything loose in the wizard’s tower has rolled, over the years, into this one corner.',
  ],
  [
    'The Frozen Weir',
    'The ice will bear you, or it will bear them. Nobody thinks that it will bear both for long.',
  ],
  [
    'The Bishop’s Maze',
    'You have reached the middle of the bishop’s maze, and learned why the hedges face inward.',
  ],
  [
    'The Lime Kiln',
    'It is the only warm place on the moor, and you are not the first to have thought of that.',
  ],
  [
    'The Lost Property Office',
    'Whatever is not claimed within a year and a day may leave by itself, and today is the day.',
  ],
  [
    'The Eel Market',
    'The market bell rang an hour ago, and certain customers have not taken the hint.',
  ],
  ['The Short Cut', 'It saves half a day, and you had wondered why the path was so little worn.'],
  ['The Orchard Wall', 'You only came over the wall to get the ball back.'],
  [
    'The Winter Pantry',
    'There is enough in the pantry to see the village through to March, or its present guests through to Thursday.',
  ],
  [
    'The Signal Hill',
    'The beacon must be lit by midnight, and there is a party camped in the kindling.',
  ],
  ['The Family Vault', 'The will says that the deeds are in the vault. It does not say what with.'],
  [
    'The Cold Forge',
    'The smith went down to see what the noise was. You have brought more people.',
  ],
  [
    'The Tide Mill',
    'The wheel has stopped, the miller is up a tree, and he would like you to hurry.',
  ],
];

/** Told of the boss whose patience ends the battle. */
export const LAST_STRAW = 'Do not make a night of it: {name} has been holding something back.';

export const MEMBER_NAMES = {
  warrior: ['Brannock', 'Hild', 'Osric', 'Dame Ketter', 'Garth', 'Berrit', 'Sir Aldous', 'Maddern'],
  priest: ['Sister Rue', 'Friar Odo', 'Tansy', 'Deacon Pym', 'Comfrey', 'Brother Ives', 'Yarrow'],
  rogue: [
    'Nettle',
    'Sparrow',
    'Jink',
    'Vetch',
    'Magpie',
    'Teasel',
    'Fitch',
    'Linnet',
    'Burr',
    'Sly',
  ],
};
