import RollingDices from '~icons/game-icons/rolling-dices';
import Broadsword from '~icons/game-icons/broadsword';
import EyeTarget from '~icons/game-icons/eye-target';
import RoundPotion from '~icons/game-icons/round-potion';
import Stairs from '~icons/game-icons/stairs';
import ScrollUnfurled from '~icons/game-icons/scroll-unfurled';
import TwoCoins from '~icons/game-icons/two-coins';
import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  lessons: [
    [
      Broadsword,
      'Attack',
      'You move first. An attack deals a die plus your strength, less the monster’s armour and guard. At 0 health the game is over.',
    ],
    [
      EyeTarget,
      'Read the monster',
      'It shows its next move. Defend against a smash, or while its own guard is up. Strike while it waits.',
    ],
    [
      RollingDices,
      'Spend your dice',
      'In the Descent you roll first. Each card that you press takes the next die, and you may defend once a round. Every figure is exact, so give the high die to what matters most.',
    ],
    [
      RoundPotion,
      'Your pack',
      'Your best weapon and armour count by themselves. A potion or a firepot takes your turn in a fight; between fights, drinking is free.',
    ],
    [
      Stairs,
      'The Descent',
      'Three floors, each a map that you see ahead. Wounds stay with you. A level or a hard fight lets you pick one of three. You can flee from all but a boss.',
    ],
    [
      ScrollUnfurled,
      'The original',
      'A story of numbered choices. Traps and secrets always have a clue. A few choices are timed: Settings can lengthen the clock, or take it away.',
    ],
    [
      TwoCoins,
      'The score',
      '1 for each gold piece found, 2 for each point of experience and 100 for each floor down, and a bonus for your ending.',
    ],
  ],
  glossary: [
    { name: 'strength', meaning: 'added to the die of every attack.' },
    { name: 'armour', meaning: 'taken off every blow.', forms: ['armour'] },
    { name: 'defense', meaning: 'armour, plus the die that defending adds until your next turn.' },
    { name: 'guard', meaning: 'the die that a defender adds to their armour for one round.' },
    {
      name: 'experience',
      meaning: 'comes from fights, and brings levels, which make you stronger.',
    },
    {
      name: 'focus',
      meaning: 'what skills cost. You start a fight with 1, and defending earns 1 more.',
      forms: ['focus'],
    },
    { name: 'skill', meaning: 'a card of your own in a fight, paid for with focus.' },
    { name: 'relic', meaning: 'a thing that works by itself for as long as you hold it.' },
    {
      name: 'knack',
      meaning: 'a lasting gain for reaching a level: training, a skill or a relic.',
    },
    { name: 'ward', meaning: 'takes damage before your health does, until the fight ends.' },
    {
      name: 'poison',
      meaning: 'hurts a monster before each of its moves, and then fades by 1.',
      forms: ['poison', 'poisoned'],
    },
    {
      name: 'stun',
      meaning:
        'the monster loses its next move. In the Descent it then resists stuns for a round, or for three if it is a boss.',
      forms: ['stun', 'stuns', 'stunned'],
    },
    {
      name: 'sap',
      meaning:
        'takes strength from the monster for the rest of the fight. In the Descent it keeps at least half.',
    },
    { name: 'strip', meaning: 'takes armour from the monster for the rest of the fight.' },
    { name: 'fury', meaning: 'the strength that a monster gains each time its moves come round.' },
    { name: 'spikes', meaning: 'damage that you take for attacking it while its guard is up.' },
    { name: 'hard fight', meaning: 'a tougher monster, which leaves you a choice of relics.' },
    { name: 'smash', meaning: 'a blow at double strength, unless you defend.' },
    { name: 'flurry', meaning: 'two blows. Defending meets both.' },
    { name: 'drain', meaning: 'a blow that heals the monster by the damage it deals.' },
    { name: 'curse', meaning: '1 to 6 damage, whatever your armour.' },
    { name: 'steal', meaning: 'it takes gold in place of health.' },
    {
      name: 'grab',
      meaning: 'a blow that no guard helps against, at double strength if you defend.',
    },
    { name: 'jeer', meaning: 'you lose all your focus.' },
    { name: 'mend', meaning: 'it heals 1 to 6, and shakes off poison.' },
  ],
  keys: [
    [['1', '2', '3'], 'Pick a choice by its number'],
    [['a'], 'Attack'],
    [['d'], 'Defend'],
    [['s'], 'Use your first skill'],
    [['f'], 'Flee'],
    [['i'], 'Look in your pack'],
    [['Space'], 'Start a clock that is waiting for you'],
  ],
};
