// Scripts that change by the turn.
import { heals, hits, inTurn, priest, rogue, warrior } from '../build';
import { rung } from '../built-in';

const [ODD, EVEN] = [1, 2].map((from) => ({ from, every: 2 }));

export const CLOCK_TOWER = [
  rung(
    'salute',
    [
      'It is the Queen’s birthday, and the guns have been turned round.',
      'Mind the one that is making no noise.',
    ],
    {
      title: 'The Royal Salute',
      story: [
        'The town greets its visitors with cannon, and nobody has ever told the gunners to aim high. Roaring Meg is firing as fast as she can be loaded, and there are two balls beside her.',
        'Long Tom has not said a word. Four men are still pouring powder into him.',
      ],
      party: [rogue('Wren', { hp: 30, attack: 10 }), rogue('Pip', { hp: 18, attack: 10 })],
      foes: [
        {
          name: 'Roaring Meg',
          hp: 30,
          habits: [hits('all', 8, { until: 2 }), hits('target', 3, { from: 3 })],
        },
        { name: 'Long Tom', hp: 60, habits: [hits('all', 30, { from: 4 })] },
        { name: 'The Gunner', hp: 10, habits: [hits('target', 1)] },
      ],
      par: { turns: 5, hp: 3 },
    },
  ),
  rung(
    'pile-driver',
    [
      'The council is sinking foundations, and you are standing on the site.',
      'A shield is best kept new.',
    ],
    {
      title: 'The Pile-Driver',
      story: [
        'The engine that built the bridge has run out of bridge. It gives three taps to line things up, and then it drives them into the ground.',
        'Hob has measured the hammer, and says that he could stand it once, on a good day, if he had not a scratch on him. He is already clearing his throat. Somebody stop him.',
      ],
      party: [
        rogue('Big Annis', { hp: 26, attack: 10 }),
        warrior('Hob', { hp: 22, defense: 5, attack: 5 }),
      ],
      foes: [
        {
          name: 'The Iron Golem',
          hp: 55,
          habits: [hits('target', 8, { until: 3 }), hits('target', 26, { from: 4 })],
        },
      ],
      par: { turns: 4, hp: 3 },
    },
  ),
  rung(
    'tin-and-lard',
    [
      'Two old soldiers, one dressed for war and one for dinner.',
      'Two shields, and each is useless half the time.',
    ],
    {
      title: 'Tin and Lard',
      story: [
        'The miller’s scarecrow fights as the mill does: a rattle of small blows, then one great thump, then the rattle again.',
        'Sir Tin is a very small man in very good armour, and does not feel the rattle. Lard has no armour at all, but there is so much of him that a thump takes some time to arrive. They have never got on.',
      ],
      party: [
        warrior('Sir Tin', { hp: 10, defense: 7, attack: 4 }),
        warrior('Lard', { hp: 45, attack: 4 }),
        rogue('Wren', { hp: 15, attack: 8 }),
      ],
      foes: [
        {
          name: 'The Scarecrow',
          hp: 64,
          habits: [
            hits('target', 7, ODD),
            hits('target', 7, ODD),
            hits('target', 7, ODD),
            hits('target', 7, ODD),
            hits('target', 20, EVEN),
          ],
        },
      ],
      par: { turns: 5, hp: 30 },
    },
  ),
  rung(
    'phoenix',
    [
      'Somebody has been keeping fancy poultry without a licence.',
      'Too soon is as bad as too late.',
    ],
    {
      title: 'The Phoenix Coop',
      story: [
        'The phoenix is moulting. At the third stroke of the clock she will go up in smoke and come down as good as new, and at the sixth she will have got her strength back and will want to show somebody.',
        'Her keeper has no eyebrows, and nothing left to lose.',
      ],
      party: [rogue('Wren', { hp: 26, attack: 10 }), rogue('Pip', { hp: 18, attack: 5 })],
      foes: [
        {
          name: 'The Phoenix',
          hp: 45,
          mana: 10,
          habits: [
            heals('The Phoenix', 45, inTurn(3)),
            hits('all', 1),
            hits('all', 30, { from: 6 }),
          ],
        },
        { name: 'The Keeper', hp: 45, habits: [hits('target', 3)] },
      ],
      par: { turns: 6, hp: 16 },
    },
  ),
  rung(
    'three-jacks',
    [
      'The clock is about to strike, and is not particular about what.',
      'Three hammers, and time to shout at two.',
    ],
    {
      title: 'The Three Jacks',
      story: [
        'Three iron men strike the hours in the clock tower, and since the bell was sold they have made do with visitors. All three have their eye on Pip.',
        'Hob can shout at only one at a time, and there is one whose hammer he would rather not meet at all. It is a matter of reading the timetable.',
      ],
      party: [
        rogue('Pip', { hp: 10, attack: 10 }),
        warrior('Hob', { hp: 24, defense: 8, attack: 5 }),
        rogue('Wren', { hp: 10, attack: 5 }),
      ],
      foes: [
        { name: 'Jack Noon', hp: 30, habits: [hits('target', 28, { from: 3, every: 2 })] },
        { name: 'Jack Half', hp: 15, habits: [hits('target', 16, { from: 3, every: 2 })] },
        { name: 'Jack Quarter', hp: 25, habits: [hits('target', 14, { from: 2, every: 2 })] },
      ],
      par: { turns: 4, hp: 24 },
    },
  ),
  rung(
    'volunteer',
    [
      'The headsman has a quota, and it is nearly five o’clock.',
      'The axe will fall. Who has finished their work?',
    ],
    {
      title: 'The Volunteer',
      story: [
        'The headsman has a warrant for one head, with the name left blank, to be filled in at four o’clock by whoever has annoyed him last. No shield has ever made any difference. Until then he warms up on the crowd.',
        'Hob assumes that it will be him. It usually is. Brother Moss is looking at his two candles, and doing a sum.',
      ],
      party: [
        warrior('Hob', { hp: 24, defense: 3, attack: 5 }),
        rogue('Wren', { hp: 16, attack: 10 }),
        priest('Brother Moss', { hp: 30, mana: 20, heal: 5 }),
      ],
      foes: [
        { name: 'The Headsman', hp: 75, habits: [hits('target', 99, inTurn(4)), hits('all', 5)] },
      ],
      par: { turns: 5, hp: 15 },
    },
  ),
];
