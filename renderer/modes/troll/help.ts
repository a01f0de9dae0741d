import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  rules: [
    'You and the troll each start with 10 health. Bring the troll to 0 or below to win, or run and live with it.',
    'Deadly: an attack rolls 0 to 5. A 0 is a miss, and the troll kills you. Only these fights score: the fewer blows, the better.',
    'Safe: an attack rolls 1 to 5, and nothing can hurt you.',
    'Practice: as Safe, but the fight goes on until you stop.',
  ],
  keys: [
    [['a', 'y'], 'Attack'],
    [['r', 'n'], 'Run'],
  ],
};
