// One idea each, and no line that depends on anything.
import { heals, hits, priest, rogue, warrior } from '../build';
import { rung } from '../built-in';

export const LOW_ROAD = [
  rung(
    'goat-gate',
    ['It is a public footpath. The goat has not been told.', 'One taunt is enough.'],
    {
      title: 'The Goat at the Gate',
      story: [
        'Every road to glory begins with a gate, and this one has a goat in it. He butts whoever he saw first, and he saw Pip.',
        'Hob has a shield, and a voice that the goat will take personally. A goat does not need telling twice, and Hob also has a stick.',
      ],
      party: [
        rogue('Pip', { hp: 12, attack: 10 }),
        warrior('Hob', { hp: 20, defense: 6, attack: 5 }),
      ],
      foes: [{ name: 'The Goat', hp: 40, habits: [hits('target', 9)] }],
      par: { turns: 3, hp: 17 },
    },
  ),
  rung(
    'three-footpads',
    [
      'Three gentlemen of the road would like a word, and your boots.',
      'The weakest is not the one to start with.',
    ],
    {
      title: 'Stand and Deliver',
      story: [
        'Three footpads step out of the bracken. The boy is there because it is his uncle’s business, the uncle has a cudgel, and the one up the tree has a bow and a great many arrows.',
        'It would be quickest to begin with the boy, and the bowman is hoping that you will.',
      ],
      party: [rogue('Pip', { hp: 38, attack: 10 }), rogue('Wren', { hp: 16, attack: 10 })],
      foes: [
        { name: 'The Boy', hp: 20, habits: [hits('target', 2)] },
        { name: 'Uncle Cudgel', hp: 20, habits: [hits('target', 5)] },
        { name: 'The Bowman', hp: 40, habits: [hits('all', 7)] },
      ],
      par: { turns: 4, hp: 3 },
    },
  ),
  rung(
    'two-candles',
    [
      'A long night, a narrow stair, and not much wax.',
      'Two heals, and three people who would like one.',
    ],
    {
      title: 'Two Candles',
      story: [
        'Brother Moss burns a candle for each prayer, and he has two. The thing in the well has one long arm for whoever shouts at it, and one for Wren, who dropped the bucket on it.',
        'Hob will look the worse all evening, and will mention it. But Hob left his stick with the goat.',
      ],
      party: [
        warrior('Hob', { hp: 22, defense: 3 }),
        priest('Brother Moss', { hp: 12, mana: 20, heal: 6 }),
        rogue('Wren', { hp: 25, attack: 10 }),
      ],
      foes: [{ name: 'The Well Kraken', hp: 50, habits: [hits('target', 10), hits('Wren', 7)] }],
      par: { turns: 5, hp: 4 },
    },
  ),
  rung(
    'last-bottle',
    ['A picnic by the river, until the swan arrived.', 'A heal too soon is mostly spilt.'],
    {
      title: 'The Last Bottle',
      story: [
        'The swan has chosen Pip, and will not hear of anyone else. Brother Moss has one bottle of the abbey’s cordial, which would raise a man from the very edge of the grave.',
        'It does not keep once it is opened, and a man holds only so much. Pip would like it now. Moss can pass the time with his umbrella.',
      ],
      party: [
        rogue('Pip', { hp: 19, attack: 10 }),
        priest('Brother Moss', { hp: 6, mana: 10, heal: 18, attack: 2 }),
      ],
      foes: [{ name: 'The Swan', hp: 70, habits: [hits('Pip', 6)] }],
      par: { turns: 6, hp: 7 },
    },
  ),
  rung(
    'prizefight',
    [
      'A purse of five guineas to anyone who can keep him down.',
      'He will not stay down while he has a friend.',
    ],
    {
      title: 'The Prizefight',
      story: [
        'A shilling for anyone who can floor the Mangler! He is not large, and he has been floored eleven times today. Each time his trainer has sponged him down and stood him up as good as new.',
        'The rules say a great deal about what may not be done to the Mangler. They do not mention the trainer.',
      ],
      party: [
        rogue('Wren', { hp: 20, attack: 10 }),
        rogue('Pip', { hp: 16, attack: 10 }),
        warrior('Hob', { hp: 24, defense: 6, attack: 5 }),
      ],
      foes: [
        { name: 'The Mangler', hp: 40, habits: [hits('target', 12)] },
        { name: 'The Trainer', hp: 55, mana: 90, habits: [heals('The Mangler', 25)] },
      ],
      par: { turns: 4, hp: 30 },
    },
  ),
  rung('hammer-and-pin', ['One is very large and one is very sharp.', 'Not a blow to waste.'], {
    title: 'Hammer and Pin',
    story: [
      'Three ravens have the key to the high road, and are passing it between them. Big Annis has a sledgehammer. Pip, who has lost his knife, has a hatpin.',
      'It is natural to want to help each other. But a raven that is nearly finished takes just as much of a sledgehammer as one that is not.',
    ],
    party: [rogue('Big Annis', { hp: 30, attack: 12 }), rogue('Pip', { hp: 14, attack: 4 })],
    foes: [
      { name: 'Young Raven', hp: 12, habits: [hits('target', 2)] },
      { name: 'Lame Raven', hp: 12, habits: [hits('target', 4)] },
      { name: 'Old Raven', hp: 24, habits: [hits('all', 2)] },
    ],
    par: { turns: 3, hp: 24 },
  }),
];
