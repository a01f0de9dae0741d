// Scripts that change by health.
import { heals, hits, priest, rogue, warrior, type Foe, type Habit } from '../build';
import { rung } from '../built-in';

const mourns = (hpOf: string, power: number): Habit => hits('all', power, { hpOf, hpBelow: 1 });

const dandy = (name: string, hp: number): Foe => ({
  name,
  hp,
  habits: [hits('all', 6, { hpAtLeast: hp }), hits('target', 3, { hpBelow: hp })],
});

const smells = (hpOf: string): Habit => hits(hpOf, 20, { hpOf, hpAtLeast: 1, hpBelow: 10 });

export const BAD_BLOOD = [
  rung(
    'first-blood',
    ['Two young lords, dressed to kill.', 'They are only dangerous while they look their best.'],
    {
      title: 'First Blood',
      story: [
        'The three finest swords in the county have come out in white satin, and not one of them has ever been touched. It is the whole of their method.',
        'You were brought up to finish one thing before you start another. But a gentleman with a spot on his cuff can think of nothing else.',
      ],
      party: [
        warrior('Hob', { hp: 24, defense: 2, attack: 5 }),
        rogue('Wren', { hp: 20, attack: 10 }),
        rogue('Pip', { hp: 20, attack: 5 }),
      ],
      foes: [dandy('Captain Lace', 15), dandy('Sir Ruffle', 30), dandy('Lord Cuff', 35)],
      par: { turns: 4, hp: 10 },
    },
  ),
  rung(
    'twins',
    [
      'The sisters have never done anything apart, and do not mean to start.',
      'Neither will outlive the other quietly.',
    ],
    {
      title: 'The Misses Gorgon',
      story: [
        'The sisters have shared a house, a pew and a set of teeth for ninety years, and have not exchanged a civil word in eighty. Each keeps her veil down so as not to have to look at the other.',
        'Should either be left alone, even for a moment, she will lift it.',
      ],
      party: [rogue('Big Annis', { hp: 34, attack: 15 }), rogue('Wren', { hp: 22, attack: 10 })],
      foes: [
        { name: 'Miss Stheno', hp: 55, habits: [hits('target', 4), mourns('Miss Euryale', 40)] },
        { name: 'Miss Euryale', hp: 45, habits: [hits('all', 3), mourns('Miss Stheno', 40)] },
      ],
      par: { turns: 4, hp: 16 },
    },
  ),
  rung(
    'patient-bear',
    [
      'He has put up with the village for years.',
      'He has a limit, and you need to stand exactly on it.',
    ],
    {
      title: 'The Patient Bear',
      story: [
        'The bear is the mildest creature in the forest, and will put up with almost anything. The foresters have worked out exactly how much, and carved it on a tree, above the names of those who helped.',
        'You can do just that much in one rush, all three together. The difficulty is in arriving at the edge without going over, and not everyone can be of use.',
      ],
      party: [
        rogue('Big Annis', { hp: 24, attack: 12 }),
        rogue('Wren', { hp: 18, attack: 8 }),
        warrior('Hob', { hp: 20, defense: 3, attack: 5 }),
      ],
      foes: [
        { name: 'The Bear', hp: 85, habits: [hits('target', 5), hits('all', 40, { hpBelow: 25 })] },
      ],
      par: { turns: 4, hp: 51 },
    },
  ),
  rung(
    'hypochondriac',
    [
      'He has been at death’s door for so long that he has a key.',
      'He has two cures, and no sense of proportion.',
    ],
    {
      title: 'The Invalid',
      story: [
        'The troll under the bathhouse enjoys poor health. He owns two flasks of an elixir that would mend a severed head, and he takes one whenever he feels at all below par.',
        'His attendant does the heavy work. Pip still has the hatpin, and everyone has been rather unkind about it.',
      ],
      party: [
        rogue('Big Annis', { hp: 44, attack: 15 }),
        rogue('Wren', { hp: 20, attack: 15 }),
        rogue('Pip', { hp: 14, attack: 1 }),
      ],
      foes: [
        {
          name: 'The Troll',
          hp: 60,
          mana: 20,
          habits: [heals('The Troll', 60, { hpBelow: 60 }), hits('all', 3)],
        },
        { name: 'The Attendant', hp: 60, habits: [hits('target', 8)] },
      ],
      par: { turns: 4, hp: 26 },
    },
  ),
  rung(
    'blood-in-the-water',
    [
      'The ferry has sunk, and the fin is not a rescue boat.',
      'Nobody may bleed much, so everybody must bleed a little.',
    ],
    {
      title: 'Blood in the Water',
      story: [
        'The shark at the ford is a long way from home, and very short-sighted. He takes small, polite bites of whatever is splashing most, to find out what it is. Once it is properly bleeding, he knows.',
        'There is no shield here and no priest. There are three of you, though, and any of you can splash.',
      ],
      party: [
        rogue('Big Annis', { hp: 24, attack: 12 }),
        rogue('Wren', { hp: 30, attack: 8 }),
        rogue('Pip', { hp: 26, attack: 4 }),
      ],
      foes: [
        {
          name: 'The Shark',
          hp: 132,
          habits: [hits('target', 7), ...['Big Annis', 'Wren', 'Pip'].map(smells)],
        },
      ],
      par: { turns: 6, hp: 38 },
    },
  ),
  rung(
    'precedence',
    [
      'A duchess, a bishop, and one rather narrow door.',
      'There is a correct order in which to leave the room.',
    ],
    {
      title: 'Order of Precedence',
      story: [
        'Dinner at the castle ended sixty years ago, but nobody can go until it is settled who goes first. The Duke will not stay a moment after the Duchess, and makes a scene. The Duchess props up the Duke for as long as the Bishop is looking.',
        'The Bishop keeps the peace. When he has gone, you will find out what the Duchess is like without him.',
      ],
      party: [
        rogue('Wren', { hp: 18, attack: 10 }),
        warrior('Hob', { hp: 26, defense: 6, attack: 5 }),
        priest('Brother Moss', { hp: 14, mana: 10, heal: 10 }),
      ],
      foes: [
        { name: 'The Duke', hp: 20, habits: [hits('Wren', 4), mourns('The Duchess', 30)] },
        {
          name: 'The Duchess',
          hp: 25,
          mana: 90,
          habits: [
            heals('The Duke', 20, { hpOf: 'The Bishop', hpAtLeast: 1 }),
            hits('target', 14, { hpOf: 'The Bishop', hpBelow: 1 }),
          ],
        },
        { name: 'The Bishop', hp: 40, habits: [hits('all', 1)] },
      ],
      par: { turns: 6, hp: 24 },
    },
  ),
];
