import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  rules: [
    'The classic: you and the troll each start with 10 health. Bring the troll to 0 or below to win, or run and live with it.',
    'Deadly: an attack rolls 0 to 5. A 0 is a miss, and the troll kills you. The fewer blows, the better the score. Safe: an attack rolls 1 to 5, and nothing can hurt you. Practice: as Safe, but the fight goes on until you stop.',
    'The Gauntlet: bank the gold that you owe before the nights run out. Each night you meet troll after troll, each with a bigger hoard and a habit of its own. Wounds last until dawn.',
    'Pick a blow and roll its die, whose six faces are shown. A jab is small and sure. A swing is large and may miss. A troll left standing then makes the attack that it has shown, unless you parry: a parry that holds deals that attack to the troll instead.',
    'Run, and the night ends with what you hold in the bank, or half of it if you have already struck at this troll. Die, and it ends with nothing. A win scores the gold banked, and 20 for each night to spare.',
  ],
  keys: [
    [['a', 'y'], 'Attack'],
    [['j', 's', 'p'], 'Jab, swing or parry'],
    [['r', 'n'], 'Run'],
    [['g'], 'Go back in'],
    [['t'], 'See every night’s trolls'],
  ],
};
