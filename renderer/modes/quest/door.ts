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
        'Lose a stop, and you pay its danger in life and walk on. A raid or a lock costs life even when it is won: half the danger, and 1 less for every three boons that help in it.',
      ],
      [
        CrownedSkull,
        'The end of an act',
        'Its last stop can be met in two ways, and tried again until it is won. You regain 2 life between acts. At the very last stop, the cold halves what your boons and companions add.',
      ],
      [
        SwapBag,
        'Gather help',
        'A boon helps in two games or more. Companions are your party in a raid. Gold buys boons and soup from merchants. Kindness on the road is not forgotten.',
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
        meaning: 'a place to sleep for life, or to scout so that the next stop is easier.',
      },
      { name: 'meeting', meaning: 'someone or something on the road, with a choice to make.' },
      { name: 'Ember', meaning: 'the last fire in the land. Bringing it home wins the quest.' },
    ],
    keys: [
      [['1', '2', '3'], 'Choose a road, or what to do between stops'],
      [['m'], 'Look at the later acts on the map'],
      [['Enter'], 'Walk on, after a stop'],
    ],
  },
} satisfies ModeDoor;
