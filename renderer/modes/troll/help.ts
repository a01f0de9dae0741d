import Shop from '~icons/game-icons/shop';
import Crown from '~icons/game-icons/crown';
import TwoCoins from '~icons/game-icons/two-coins';
import RollingDices from '~icons/game-icons/rolling-dices';
import Shield from '~icons/game-icons/shield';
import Run from '~icons/game-icons/run';
import BattleAxe from '~icons/game-icons/battle-axe';
import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  lessons: [
    [
      TwoCoins,
      'Bank the gold',
      'In the Gauntlet, bank what you owe before the nights run out. Each troll that you fell has a bigger hoard than the last.',
    ],
    [
      RollingDices,
      'Pick a die',
      'Each blow shows its six faces. A jab is small and sure. A swing is large, and may miss. A troll left standing then makes the attack that it has shown.',
    ],
    [
      Shield,
      'Parry',
      'A parry that holds deals the troll’s own attack back to it. Wounds last until dawn.',
    ],
    [
      Run,
      'Know when to run',
      'Run, and you bank what you hold, or half of it once you have struck at this troll. Die, and you lose it.',
    ],
    [
      Shop,
      'Spend it, or keep it',
      'Each morning a pedlar offers three wares that change your dice. You may buy one, out of the very gold that you are trying to bank.',
    ],
    [
      Crown,
      'Take the crown',
      'Once the debt is paid the win is safe. It scores your bank, and 20 for each night to spare; or stay, and fell the chief on the last night to double it.',
    ],
    [
      BattleAxe,
      'The original',
      'One troll, and 10 health each. An attack rolls 0 to 5, and on a 0 the troll kills you. The fewer blows, the better the score.',
    ],
  ],
  glossary: [
    {
      name: 'bank',
      meaning: 'where gold is safe. You bank what is in hand by running.',
      forms: ['bank', 'banks', 'banked'],
    },
    {
      name: 'in hand',
      meaning: 'gold taken tonight. You lose it if you die, and bank it if you run.',
      forms: ['in hand'],
    },
    {
      name: 'fell',
      meaning: 'to bring a troll to 0 health, and take its gold.',
      forms: ['fell', 'fells', 'felled'],
    },
    {
      name: 'parry',
      meaning: 'a block. If it holds, the troll takes its own attack; if not, you do.',
      forms: ['parry', 'parried'],
    },
    {
      name: 'ware',
      meaning: 'something bought from the pedlar. It changes a rule for the rest of the game.',
    },
    {
      name: 'crown',
      meaning: 'the chief’s. Fell the chief and pay your debt, and your score is doubled.',
    },
    { name: 'jab', meaning: 'a small blow that never misses.' },
    { name: 'swing', meaning: 'a large blow that may miss.' },
  ],
  keys: [
    [['a', 'y'], 'Attack'],
    [['j', 's', 'p'], 'Jab, swing or parry'],
    [['r', 'n'], 'Run'],
    [['1', '2', '3'], 'Buy a ware'],
    [['g'], 'Go back in'],
    [['h'], 'Go home, once the debt is paid'],
    [['t'], 'See every night’s trolls'],
  ],
};
