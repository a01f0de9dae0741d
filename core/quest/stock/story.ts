/** One is told, by the chapter. */
export const PROLOGUES = [
  'The fire in the hall has gone out. It had been alight for six hundred years, and there is a receipt in the grate.',
  'You come down to breakfast, and your breath comes down with you. The Ember has been taken from the grate, and somebody has left a receipt.',
  'The cat is lying in front of the hall fire with a look of growing suspicion. There is no fire. There is a receipt.',
  'The toast will not brown. Mrs Tallow has been holding it to the grate for an hour, because the alternative is to read the receipt.',
];

interface Act {
  readonly title: string;
  /** One is told, by the chapter. */
  readonly openings: readonly string[];
}

export const ACTS: readonly Act[] = [
  {
    title: 'The Low Road',
    openings: [
      'It begins to snow, in a preliminary way.',
      'The puddles have skins on. Pip breaks every one, and it is noon before you are out of sight of the house.',
      'The milestones have their collars turned up.',
    ],
  },
  {
    title: 'The Frost Fair',
    openings: [
      'The river has frozen, and within the hour somebody has built a town on it. Everything is for sale, and slightly stuck to the counter.',
      'You smell the fair a mile off: chestnuts, wet dog and profit. They are roasting an ox on the ice, and it is getting lower.',
      'There are streets on the river, with names, and a man who remembers when they were all water and says that it was better.',
    ],
  },
  {
    title: 'Winter’s House',
    openings: [
      'North turns out to be an address. It has a long drive, no footprints, and one window with an orange light in it.',
      'The road stops, and the snow goes on by itself. At the end of it is a house like a wedding cake that nobody came to.',
      'It is so cold here that your words freeze, and Pip has to carry them. Ahead, very high up, one window is glowing.',
    ],
  },
];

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
