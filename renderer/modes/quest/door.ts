import Fireplace from '~icons/game-icons/fireplace';
import Pine from '~icons/game-icons/pine-tree';
import Signpost from '~icons/game-icons/direction-signs';
import { questName } from '../../../core/quest/name';
import type { ModeDoor } from '../../game/mode-screens';

export const questDoor = {
  ...questName,
  hue: 50,
  emblem: Fireplace,
  tagline: 'The fire is out. One road, through all five doors.',
  scenery: [
    { icon: Pine, x: 12, y: 84, size: 70, depth: 'far' },
    { icon: Pine, x: 88, y: 86, size: 84, depth: 'far' },
    { icon: Signpost, x: 50, y: 90, size: 66 },
  ],
  help: {
    rules: [
      'Fetch the Ember home, in three acts. At each fork choose a stop: a few minutes of one of the five games. The map shows its game, its danger, its prize and what lies beyond it.',
      'Win a stop for its prize. Lose it and you pay its danger in life, and walk on. Skirmishes and locks are the surest stops, but even a victory there costs life: half the danger, and 1 less for every three boons that help in it. With no life left, the quest is over.',
      'Each act ends in a set piece, which can be met in two ways and tried again until it is won. You regain 2 life between acts. At the very last stop, the cold halves what your boons and companions add.',
      'A boon helps in two games or more. Companions are your party in a skirmish, and each helps in one other game. Gold buys boons and soup from merchants. Kindness on the road is not forgotten.',
    ],
    keys: [
      [['1', '2', '3'], 'Choose a road, or what to do at a halt'],
      [['m'], 'Look at the later acts on the map'],
      [['Enter'], 'Walk on, after a stop'],
    ],
  },
} satisfies ModeDoor;
