import type { GameId } from '../gifts';

export const PROLOGUE = [
  'The fire in the hall has gone out. It had been alight for six hundred years, and there is a receipt in the grate.',
  '“Repossessed,” says Mrs Tallow. “They have taken the Ember, and it is a bailiff’s boots on my floor. Go and fetch it back, {hero}. Take Pip. He has nothing to warm up anyway.”',
  'Choose your road. Every stop is a game: win it for its prize, or lose it and pay its danger in life. Each act ends in a set piece, which must be won.',
];

interface Act {
  readonly title: string;
  readonly opening: string;
  readonly rival: string;
  /** How the rival can be faced in a game: the stop's name, and what is told on entering. */
  readonly setPieces: Partial<Record<GameId, readonly [name: string, text: string]>>;
  readonly beaten: string;
  /** Where its ordinary stops are: one name for each of its rows. */
  readonly places: Record<GameId, readonly [string, string, string]>;
}

export const ACTS: readonly Act[] = [
  {
    title: 'The Low Road',
    opening:
      'The bailiff’s cart has left two ruts and a trail of small scorch marks. It begins to snow, in a preliminary way.',
    rival: 'Mr Grabb, the bailiff',
    setPieces: {
      troll: [
        'Grabb’s Enforcers',
        'Mr Grabb will discuss the matter as soon as you have settled the arrears. His colleagues have the money, and would love you to ask.',
      ],
      dungeon: [
        'Grabb’s Cellar',
        'Everything that Mr Grabb has ever taken is under his office. Some of it has bred.',
      ],
      raid: [
        'Grabb’s Yard',
        'Mr Grabb does not fight. He has people for that, and he has taken their furniture.',
      ],
      adventure: [
        'Grabb’s Round',
        'Mr Grabb is out on his round. You have until dusk to be at the end of it.',
      ],
      '2048': [
        'Grabb’s Safe',
        'Mr Grabb is at lunch. His safe is not, but it is open to persuasion.',
      ],
    },
    beaten:
      '“Sold,” says Mr Grabb, from under the desk. “It went in a job lot to Madam Rime, at the Frost Fair. I only do the lifting.” You take his chair, to show him how it feels.',
    places: {
      troll: ['Penny Bridge', 'The Ford, Formerly Free', 'Underpass'],
      dungeon: ['The Ice House', 'A Hole, Signposted', 'The Old Dairy'],
      raid: ['Ambush Corner', 'The Lay-by', 'Tollgate Green'],
      adventure: ['The Short Cut', 'Glebe Meadow', 'The Allotments'],
      '2048': ['The Kissing Gate', 'The Parish Chest', 'The Lock-keeper’s Lock'],
    },
  },
  {
    title: 'The Frost Fair',
    opening:
      'The river has frozen, and within the hour somebody has built a town on it. Everything is for sale, and slightly stuck to the counter.',
    rival: 'Madam Rime, the auctioneer',
    setPieces: {
      troll: [
        'The Bidding',
        'Madam Rime talks only to bidders. The other bidders are trolls, and have brought cash.',
      ],
      dungeon: [
        'The Unsold Lots',
        'Madam Rime keeps her books below the ice, with the things that did not reach their reserve.',
      ],
      raid: [
        'The Saleroom',
        'You scratch your nose, buy a wardrobe, and decline to pay. The porters put down their tea.',
      ],
      adventure: [
        'The Viewing',
        'Madam Rime is somewhere in the fair, and leaves at dusk. Everyone has just seen her.',
      ],
      '2048': [
        'The Ledger',
        'The buyer’s name is in a ledger with a clasp, and the clasp has opinions.',
      ],
    },
    beaten:
      '“Going, going,” says Madam Rime, and gives in. “An old lady in white. She paid in icicles and asked whether it would be all right on its own at night.” She points north. You had been afraid that it would be north.',
    places: {
      troll: ['Test Your Strength', 'The Pontoon', 'The Cloakroom'],
      dungeon: ['The Ghost Train', 'Under the Ice', 'The Hall of Mirrors'],
      raid: ['The Beer Tent', 'The Coconut Shy', 'The Queue'],
      adventure: ['The Sideshows', 'The Reed Beds', 'Lost Children'],
      '2048': ['The Turnstile', 'The Tombola', 'The Cash Box'],
    },
  },
  {
    title: 'Winter’s House',
    opening:
      'North turns out to be an address. It has a long drive, no footprints, and one window with an orange light in it.',
    rival: 'Winter',
    setPieces: {
      troll: [
        'The Asking Price',
        '“You may have it for what I paid,” says Winter, through the letter box. “The gardeners have been saving up. Ask them.”',
      ],
      dungeon: [
        'The Back Stairs',
        'The only way up to the lighted room is down. It is that sort of house.',
      ],
      adventure: [
        'The Shortest Day',
        'Winter will see you at sunset, if you can find her. She sets the sun herself, and has set it early.',
      ],
    },
    beaten:
      'The parlour is very small. An old woman is sitting as near to the Ember as she can, dripping. “I only wanted to know what it was like,” says Winter. “Everybody goes indoors when I come. I thought that it must be something marvellous.” She looks at it. “It is.”',
    places: {
      troll: ['The Lodge', 'The Ha-ha', 'The Tradesmen’s Entrance'],
      dungeon: ['The Cold Store', 'The Boiler Room, Unused', 'The Linen Cupboard'],
      raid: ['The Snowmen', 'The Servants’ Hall', 'The Landing'],
      adventure: ['The Long Drive', 'The Maze', 'The Winter Garden'],
      '2048': ['The Park Gates', 'The Conservatory', 'The Baize Door'],
    },
  },
];

/** Told on entering the first stop of each game. */
export const PRIMERS: Record<GameId, string> = {
  troll:
    'Take gold from trolls until you hold enough, and run with it before one of them ends the evening.',
  dungeon: 'A few rooms down, and out the other side.',
  raid: 'You and your companions act in turn. Even a victory may leave bruises.',
  adventure: 'Reach the far end before the daylight goes.',
  '2048':
    'Make the number before the slides run out. Even an open lock may cost you a finger or two.',
};

export const FATES = {
  home: {
    title: 'Home fires',
    text: 'You carry the Ember home in the coal scuttle. Mrs Tallow tips it into the grate, looks at it for some time, and tells you that you have left the door open. It is a long, hard winter, and it seems to be sulking.',
  },
  supper: {
    title: 'One more for supper',
    text: 'You tell Winter to get her coat. She has never been asked anywhere, and brings a trifle. She sits by the hall fire from December to March with her feet in a bucket, and it is the mildest year that anyone remembers.',
  },
  stove: {
    title: 'A second fire',
    text: 'You send Pip back to the fair for a small iron stove, and light it from the Ember, which does not miss it. It had not occurred to anybody in six hundred years that this is how fire works. Winter sends a card every year. It arrives on the windows.',
  },
  lodger: {
    title: 'The lodger',
    text: 'It is a long way back, and there is a second armchair. You write to Mrs Tallow that you have found the Ember and are keeping an eye on it. She writes back one word, and buys some matches.',
  },
  frozen: {
    title: 'Found in the spring',
    text: 'You sit down for a moment on something that is either a milestone or Pip. They bring you home in April, on a door, and stand you by the empty grate to thaw. Mrs Tallow hangs a towel on you.',
  },
};

export type FateId = keyof typeof FATES;
