import { supposing } from '../../../core/modes/dungeon/classic/battle/battle';
import { canUse, shownMove } from '../../../core/modes/dungeon/classic/battle/bout';
import { isAtFork } from '../../../core/modes/dungeon/classic/routes';
import type { TipList } from '../../game/Tips';
import type { GameProps } from './dungeon-game';

export function tipsFor({ position, setup }: GameProps['game']): TipList {
  const campaign = setup.content;
  if (position.phase === 'picking')
    return [
      {
        id: 'dungeon:pick',
        text: 'Take one. It is yours until you leave the dungeon, and works best with what you already hold.',
      },
    ];
  if (position.phase !== 'fighting') {
    return [
      isAtFork(position, setup) && {
        id: 'dungeon:map',
        text: 'Choose a road. Wounds stay with you, so look for a rest on the way.',
      },
    ];
  }
  const bout = supposing(position, campaign);
  const { skills } = bout.sides.kit;
  return [
    bout.hand.length > 0 && {
      id: 'dungeon:dice',
      text: 'Your dice are rolled already. The first card that you press takes the first die, and the next takes the second. The red die is the monster’s.',
    },
    shownMove(bout) === 'smash' && {
      id: 'dungeon:smash',
      text: 'A smash is coming, and defending halves its strength. Point at Defend to compare.',
    },
    {
      id: 'dungeon:intent',
      text: 'The monster’s next move is over its head. Point at a card to see on both bars how the round could end.',
    },
    skills.some((skill) => !canUse(bout, skill)) && {
      id: 'dungeon:focus',
      text: 'A dim card is a skill that needs more focus. Defending earns it.',
    },
    3 * bout.hp <= bout.sides.maxHp && {
      id: 'dungeon:hurt',
      text: 'You are badly hurt. A potion takes your turn in a fight, but is free between fights.',
    },
  ];
}
