import CrownedSkull from '~icons/game-icons/crowned-skull';
import Signpost from '~icons/game-icons/direction-signs';
import Fireplace from '~icons/game-icons/fireplace';
import Hearts from '~icons/game-icons/hearts';
import SwapBag from '~icons/game-icons/swap-bag';
import { questName } from '../../../core/quest/name';
import type { ModeDoor } from '../../game/mode-screens';

export const questDoor = {
  ...questName,
  hue: 50,
  emblem: Fireplace,
  tagline: 'One road through all five doors',
  about: 'The fire is out, and Winter has the Ember. Fetch it home by way of all five games.',
  help: {
    lessons: [
      [
        Signpost,
        'Choose your road',
        'Three acts, each a map. At a fork, choose a stop: a few minutes of one of the five games. Its card shows its danger, its prize and what lies beyond it.',
      ],
      [
        Hearts,
        'Mind your life',
        'Lose a stop, and you pay its danger in life and walk on. A win never costs anything, and a fine win pays 3 more gold and lays out one more boon.',
      ],
      [
        CrownedSkull,
        'Villains',
        'Each act ends in two or three rounds with its villain, whose rule is on the map from the start. Half of your wounds go with you from round to round. A lost round costs life, and is fought again.',
      ],
      [
        SwapBag,
        'Gather help',
        'A boon changes a rule in two games or so, and four of one family make a set, which gives more. Companions are your party in a raid, and learn a new trick if you hear their story out at camps. Kindness on the road is not forgotten.',
      ],
    ],
    glossary: [
      {
        name: 'life',
        meaning:
          'how many setbacks the quest can bear. It is not your health inside a game. At 0 the quest is over.',
        forms: ['life'],
      },
      { name: 'stop', meaning: 'a few minutes of one of the five games.' },
      {
        name: 'danger',
        meaning: 'how hard a stop is, from 1 to 5, and the life that losing it costs.',
      },
      {
        name: 'boon',
        meaning: 'a thing that helps you in two or more of the games, for the rest of the quest.',
      },
      {
        name: 'companion',
        meaning: 'one of your party in a raid, who also helps in one other game.',
      },
      {
        name: 'camp',
        meaning: 'a place to sleep for life, to scout, or to hear a companion’s story.',
      },
      { name: 'meeting', meaning: 'someone or something on the road, with a choice to make.' },
      {
        name: 'fine win',
        meaning:
          'a stop won with something to spare. It pays 3 more gold, and lays out one more boon to choose from.',
      },
      {
        name: 'wounded',
        meaning:
          'you start the next game without this share of your health. In a lock, each 25% is a spare slide.',
      },
      { name: 'kit', meaning: 'your boons, sets and companions.' },
      ...['Larder', 'Tools', 'Woollens', 'Spite', 'Luck'].map((name) => ({
        name,
        meaning: 'a family of boons. Four of one family make a set, which gives more.',
      })),
      { name: 'Ember', meaning: 'the last fire in the land. Bringing it home wins the quest.' },
    ],
    keys: [
      [['1', '2', '3'], 'Choose a road, or what to do between stops'],
      [['m'], 'Look at the later acts on the map'],
      [['Enter'], 'Walk on, after a stop'],
    ],
  },
} satisfies ModeDoor;
