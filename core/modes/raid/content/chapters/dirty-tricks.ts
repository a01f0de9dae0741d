// Sides are not checked: each of these wants something done to the wrong one.
import { hits, priest, rogue, taunts, warrior } from '../build';
import { rung } from '../built-in';
import type { Condition } from '../scenario';

const lives = (hpOf: string): Condition => ({ hpOf, hpAtLeast: 1 });
const isDead = (hpOf: string): Condition => ({ hpOf, hpBelow: 1 });

export const DIRTY_TRICKS = [
  rung(
    'gentleman',
    [
      'A duel at dawn, with a man who has read all the rules.',
      'He would never strike a wounded opponent.',
    ],
    {
      title: 'The Perfect Gentleman',
      story: [
        'The Black Knight has never lost a fight, nor taken an advantage. He will run Wren through at the second pass and Pip at the fourth, provided that they are fit to defend themselves. Otherwise he would not dream of it.',
        'Wren has never felt better. Hob looks at her, and then at his stick, and says that he wants her to know it is nothing personal.',
      ],
      party: [
        rogue('Wren', { hp: 20, attack: 10 }),
        rogue('Pip', { hp: 20, attack: 10 }),
        warrior('Hob', { hp: 20, defense: 1, attack: 5 }),
      ],
      foes: [
        {
          name: 'The Black Knight',
          hp: 95,
          habits: [
            hits('Wren', 40, { from: 2, hpOf: 'Wren', hpAtLeast: 15 }),
            hits('Pip', 40, { from: 4, hpOf: 'Pip', hpAtLeast: 15 }),
            hits('all', 2),
          ],
        },
      ],
      par: { turns: 4, hp: 35 },
    },
  ),
  rung(
    'china-shop',
    [
      'Everything is half price, and some of it is still in one piece.',
      'Your best weapon is on the other side, and losing.',
    ],
    {
      title: 'The China Shop',
      story: [
        'The shop is guarded by a porcelain golem, glazed so hard that your blades only squeak on it. By good fortune a bull has come in.',
        'The bull has the right idea, but he is getting the worst of it, and he will not be grateful afterwards. Brother Moss has always said that his calling is to all creatures.',
      ],
      party: [
        rogue('Wren', { hp: 20, attack: 10 }),
        priest('Brother Moss', { hp: 18, mana: 20, heal: 15 }),
      ],
      foes: [
        { name: 'The Bull', hp: 45, habits: [hits('The China Golem', 30)] },
        {
          name: 'The China Golem',
          hp: 80,
          defense: 10,
          habits: [hits('The Bull', 20), hits('all', 3)],
        },
      ],
      par: { turns: 4, hp: 20 },
    },
  ),
  rung(
    'dinner',
    [
      'You have been invited to dine. The card does not say in what capacity.',
      'You cannot stop him eating. You can choose the menu.',
    ],
    {
      title: 'The Order of Courses',
      story: [
        'The dragon dines on one guest a turn, from the head of the table down, unless somebody further along is rude enough to catch his eye. He has said grace, and is unfolding his napkin.',
        'It takes a whole turn to be properly rude. You have put your heads together, and agreed that those with least to say should say it first.',
      ],
      party: [
        rogue('Wren', { hp: 10, attack: 7 }),
        rogue('Big Annis', { hp: 10, attack: 12 }),
        rogue('Pip', { hp: 10, attack: 2 }),
        warrior('Hob', { hp: 20, defense: 6, attack: 5 }),
        rogue('Tansy', { hp: 10, attack: 9 }),
      ],
      foes: [{ name: 'The Dragon', hp: 119, habits: [hits('target', 99, { from: 2 })] }],
      par: { turns: 5, hp: 10 },
    },
  ),
  rung(
    'nobody',
    [
      'A cave, a flock, and a shepherd with one eye on you.',
      'Hurt him just enough, and stand back.',
    ],
    {
      title: 'Nobody Did It',
      story: [
        'The cyclops keeps a bronze ram, which you could chip at until next winter. He is devoted to it, so long as he can see it. Hurt him badly and his eye waters, and then he lashes out at the nearest large shape.',
        'He does not take much finishing from there. Try to remember why you would rather not.',
      ],
      party: [
        rogue('Wren', { hp: 24, attack: 10 }),
        rogue('Pip', { hp: 16, attack: 10 }),
        warrior('Hob', { hp: 22, defense: 4, attack: 5 }),
      ],
      foes: [
        {
          name: 'The Cyclops',
          hp: 55,
          habits: [hits('all', 4, { hpAtLeast: 15 }), hits('The Bronze Ram', 28, { hpBelow: 15 })],
        },
        { name: 'The Bronze Ram', hp: 66, defense: 8, habits: [hits('target', 9)] },
      ],
      par: { turns: 5, hp: 22 },
    },
  ),
  rung(
    'canary',
    [
      'It is dark down the mine, and something is singing.',
      'One of them must be kept alive, and then must not.',
    ],
    {
      title: 'The Canary',
      story: [
        'The wyrm in the mine sleeps for as long as the canary sings. The canary is far too quick for you, and knows it, and spends its days telling the cat what it thinks of her.',
        'All three must go, and a canary with no cat to fear is past bearing. The cat would be delighted to help. The whole art is in choosing when to let her.',
      ],
      party: [
        warrior('Hob', { hp: 24, defense: 6, attack: 5 }),
        rogue('Wren', { hp: 14, attack: 10 }),
        rogue('Pip', { hp: 10, attack: 10 }),
      ],
      foes: [
        { name: 'The Cat', hp: 25, habits: [hits('target', 12)] },
        {
          name: 'The Canary',
          hp: 2,
          defense: 10,
          habits: [taunts('The Cat', lives('The Cat')), hits('all', 12, isDead('The Cat'))],
        },
        { name: 'The Wyrm', hp: 65, habits: [hits('all', 40, isDead('The Canary'))] },
      ],
      par: { turns: 4, hp: 30 },
    },
  ),
  rung(
    'peacemakers',
    [
      'Two brothers have not spoken for years, and the parish has sent you.',
      'Two priests, two giants, and not a weapon between you.',
    ],
    {
      title: 'The Peacemakers',
      story: [
        'The brothers Hengist and Horsa are fighting over the valley, and on it. If Horsa wins he will celebrate, and there will be no valley. If Hengist wins he will beat his breast once in remorse, and then do the same.',
        'The village has sent two priests, who have sworn to harm no living thing. They have been watching for a while, and one of them has asked just how hard Hengist beats his breast.',
      ],
      party: [
        priest('Mother Agnes', { hp: 20, mana: 20, heal: 16 }),
        priest('Brother Moss', { hp: 16, mana: 20, heal: 8 }),
      ],
      foes: [
        {
          name: 'Hengist',
          hp: 60,
          habits: [
            hits('Horsa', 20, lives('Horsa')),
            hits('Hengist', 10, isDead('Horsa')),
            hits('all', 40, isDead('Horsa')),
          ],
        },
        {
          name: 'Horsa',
          hp: 50,
          habits: [
            hits('Hengist', 15, lives('Hengist')),
            hits('all', 3),
            hits('all', 40, isDead('Hengist')),
          ],
        },
      ],
      par: { turns: 5, hp: 20 },
    },
  ),
];
