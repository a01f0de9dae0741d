import { choice, type Scene } from '../change';

/** `boon` and `companion` are whichever the map has put at that place. */
export const SCENES = {
  snowman: {
    name: 'A snowman',
    text: 'A snowman is standing at the roadside with his thumb out. He has a long way to go and, he says, until about Thursday.',
    choices: [
      choice(
        'Carry him to the shade',
        'It is like hugging a wet wall. He thanks you, and says that he will mention it to Mother.',
        { life: -1, kindness: 1, mark: 'thaw' },
      ),
      choice(
        'Take his buttons',
        'They are coal, and coal has gone up. He watches you go, with the one that you left.',
        { gold: 5, mark: 'buttons' },
      ),
    ],
  },
  well: {
    name: 'A wishing well',
    text: 'The well has frozen over. This month’s wishes are lying on top, unopened.',
    choices: [
      choice(
        'Help yourself',
        'You gather up the coins. Somewhere, several people do not get a pony.',
        { gold: 6, mark: 'pony' },
      ),
      choice(
        'Break the ice, and wish',
        'Your coins go down with the rest. The well, catching up on its backlog, gives you what somebody else asked for.',
        { gold: -4, boon: true },
      ),
    ],
  },
  ditch: {
    name: 'A voice in a ditch',
    text: '“I am perfectly all right,” says somebody in the ditch. “I am just seeing how it goes.”',
    choices: [
      choice(
        'Climb down',
        'It goes badly, and then it goes badly for two. You get out by standing on each other.',
        { life: -1, companion: true },
      ),
      choice('Take their word for it', 'You walk on, with dry feet, and feel the benefit.', {
        life: 1,
      }),
    ],
  },
  robin: {
    name: 'A robin',
    text: 'A robin is posing on a spade. It has been there since dawn, in case anybody wants to do a card, and it has had no breakfast.',
    choices: [
      choice(
        'Buy it a bun',
        'It eats the bun in a businesslike way and flies north, like someone with a report to make.',
        { gold: -2, kindness: 1, mark: 'report' },
      ),
      choice('Ask it the way', 'It knows every back door for miles.', { scouting: true }),
    ],
  },
  carols: {
    name: 'Carol singers',
    text: 'Four carol singers block the road. They know one verse, and they know that you cannot get round.',
    choices: [
      choice('Pay them to stop', 'The silence is like a warm bath.', { gold: -3, life: 3 }),
      choice(
        'Join in',
        'You do nine houses and lose your voice. They split the takings fairly, which surprises everyone.',
        { life: -1, gold: 8, mark: 'descant' },
      ),
      choice('Wait', 'It is a short verse, the first forty times.'),
    ],
  },
  pond: {
    name: 'Thin ice',
    text: 'In the middle of a pond is something useful. Round the edge of the pond is a sign, several times.',
    choices: [
      choice('Go and get it', 'You get it. Then you get out. The second part takes longer.', {
        life: -2,
        boon: true,
      }),
      choice('Sell the signs', 'There is always a market for a good clear sign.', {
        gold: 3,
        mark: 'skater',
      }),
    ],
  },
  inn: {
    name: 'The Traveller’s Doubt',
    text: 'The inn has one bed, one fire, and one guest who has been unable to pay her bill since the autumn and is now regarded as furniture.',
    choices: [
      choice(
        'Take the bed',
        'It has a dip in the middle exactly your shape, which you decide not to think about.',
        { gold: -3, life: 4 },
      ),
      choice(
        'Pay the bill',
        'It turns out that there are two of them on it. The other one has a bag already packed.',
        { gold: -5, companion: true },
      ),
      choice('Stand by the fire, looking at the menu', 'You manage twenty minutes.', { life: 1 }),
    ],
  },
  parcel: {
    name: 'A parcel',
    text: 'A parcel has fallen off the post. It is addressed to “W., The North”, in what is plainly W.’s own handwriting, and says “Surprise!”',
    choices: [
      choice('Pay the extra postage', 'You put it in the next box. You add “and from all of us”.', {
        gold: -2,
        kindness: 1,
      }),
      choice('Open it', 'It is just what she always wanted. You feel a draught, from the inside.', {
        boon: true,
        kindness: -1,
        mark: 'postmaster',
      }),
      choice('Stand it on a wall', 'It looks more hopeful up there.'),
    ],
  },
  bear: {
    name: 'A bear, awake',
    text: 'A bear in a nightcap asks whether you have any idea what time it is. He has been trying to drop off since October.',
    choices: [
      choice(
        'Tell him about the quest',
        'He is gone before you reach the receipt. He is very warm, and you stay for a bit.',
        { life: 2 },
      ),
      choice('Offer to mind his valuables', 'He wakes just long enough to express a view.', {
        life: -2,
        gold: 10,
        mark: 'cub',
      }),
    ],
  },
  fortune: {
    name: 'A fortune teller',
    text: '“You are going on a journey,” says the fortune teller. You say that you are on it. “Then I am already doing well,” she says.',
    choices: [
      choice(
        'Cross her palm',
        'She tells you exactly what is round the next corner. She has just come from there.',
        { gold: -1, scouting: true },
      ),
      choice(
        'Tell hers',
        'You foresee a tall, cold stranger with no money. She admires the accuracy, and offers you a biscuit.',
        { life: 1 },
      ),
    ],
  },
  plunge: {
    name: 'The swimming club',
    text: 'Some old men have cut a hole in the river and are getting into it. They say that it is the making of you. They are blue.',
    choices: [
      choice(
        'Get in',
        'For a moment you can see through time. Afterwards nothing will ever be so bad again, which is a kind of strength.',
        { life: -1, maxLife: 2 },
      ),
      choice('Hold the towels', 'There is change in most of them, and they tip as well.', {
        gold: 4,
      }),
    ],
  },
  window: {
    name: 'A window',
    text: 'Somebody has drawn ferns all over a cottage window in frost. It must have taken all night. The owner is coming out with a scraper.',
    choices: [
      choice(
        'Stop him, and admire it',
        'You say loudly that it is the best that you have seen. He uses the scraper on you. The wind drops, and seems to be listening.',
        { life: -1, kindness: 1 },
      ),
      choice('Offer to do it for him', 'He pays by the pane.', { gold: 5 }),
    ],
  },
  hiring: {
    name: 'A hiring fair',
    text: 'Everyone has been hired but one, who is holding a card that says ANYTHING, with the last five letters crossed out and then put back.',
    choices: [
      choice(
        'Hire them',
        'You explain about the trolls. They say that it is still better than the last place.',
        { gold: -3, companion: true },
      ),
      choice('Get hired', 'You spend the afternoon as a gatepost, and are asked back.', {
        gold: 4,
      }),
    ],
  },
  pawn: {
    name: 'A collector',
    text: 'A thin man collects warmth. He has the other side of several pillows, and a seat that someone has just got up from. He is looking at your cheeks.',
    choices: [
      choice('Sell a little', 'He pins it in a case. He pays in kind, and throws in the change.', {
        maxLife: -2,
        boon: true,
        gold: 4,
        mark: 'exhibit',
      }),
      choice('Turn up your collar', 'He sighs, and catches it in a jar.'),
    ],
  },
  mitten: {
    name: 'A mitten',
    text: 'A white mitten is lying in the road, so cold that the snow has drawn back from it. It has been darned, not very well, by somebody with nobody to ask.',
    choices: [
      choice(
        'Darn it properly',
        'You lose the feeling in your thumb. You leave it on a gatepost, and when you look back it has gone.',
        { life: -1, kindness: 1, mark: 'pair' },
      ),
      choice('Keep the milk in it', 'You sell ices for a mile and a half.', { gold: 5 }),
    ],
  },
  gritter: {
    name: 'The gritter',
    text: 'A man is salting the road from a cruet. He has done eleven yards since November, and they are delicious.',
    choices: [
      choice(
        'Lend a hand',
        'You do the pepper. He gives you something that he found in the verge.',
        { life: -1, boon: true },
      ),
      choice(
        'Tell him to leave a patch for sliding',
        'Behind you, something very old and cold has a go, when it thinks that nobody is looking.',
        { kindness: 1, mark: 'slide' },
      ),
    ],
  },
  wolf: {
    name: 'A wolf, at a door',
    text: 'A wolf is sitting outside a cottage. He has been kept from the door for six winters, and only ever wanted to ask about the room.',
    choices: [
      choice(
        'Give him a reference',
        'You write that he is quiet, and out most nights. It costs you the deposit.',
        { gold: -4, mark: 'lodging' },
      ),
      choice('Keep him from it', 'The cottagers pay by the hour.', { gold: 5 }),
    ],
  },
  resolutions: {
    name: 'A heap of resolutions',
    text: 'People have been tipping them here since the second of January. Most have hardly been used.',
    choices: [
      choice('Take up running', 'It is horrible, and it works.', { life: -2, maxLife: 3 }),
      choice('Give up something', 'You give up carrying so much money, and feel better at once.', {
        gold: -4,
        life: 4,
      }),
      choice('Resolve to be more careful', 'You walk on, looking where you are going.', {
        scouting: true,
      }),
    ],
  },
  hedgehog: {
    name: 'A bonfire, unlit',
    text: 'There is a hedgehog asleep in it. There has been no fire in the county for a week, and he thinks that he has got away with something.',
    choices: [
      choice(
        'Move him anyway',
        'It is like posting a cactus. Under him is what he was using for a pillow.',
        { life: -1, boon: true },
      ),
      choice('Get in beside him', 'It is dry, and he does not snore much.', { life: 2 }),
    ],
  },
  pantomime: {
    name: 'Half a horse',
    text: 'The back half of a pantomime horse is standing at a crossroads. The front half has been spotted by a producer.',
    choices: [
      choice(
        'Be the front',
        'You do two matinées. Afterwards the back half, unbuttoned, asks if you need anybody.',
        { life: -1, companion: true },
      ),
      choice('Put a bet on it', 'It comes in second half.', { gold: 4 }),
    ],
  },
} satisfies Record<string, Scene>;

export type SceneId = keyof typeof SCENES;
export const SCENE_IDS = Object.keys(SCENES) as SceneId[];
