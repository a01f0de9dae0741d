import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  rules: [
    'Uncover the map and reach the goal, which stays shut until you have won enough challenges. Click any room that you know to walk there.',
    'Chests open if you keep trying, and puzzles if you know the answer. Each adds an enhancement to your sword and restores your health.',
    'Laugh at a joker for a hint or a trifle, which heals you. Insult it and it fights, for an enhancement.',
    'In a challenge you hit for your damage plus 0 to 10, and then it hits you. You may abandon any round and go back: the creature recovers, and you do not.',
    'Failing costs your newest enhancement, or the game. You are told which before the first blow, and the map marks deadly challenges with a skull.',
    'A win scores 500, plus 100 a challenge and 50 an enhancement, less 2 a step.',
    'An expedition must be won before nightfall. A step or a try at a lock takes 1 daylight, abandoning 2 and a rest 3, and what is left scores 10 each. Prizes do not heal: each is a choice of two words, and when the sword is full you eat one.',
    'On an expedition a creature shows its next blow: a feint is half a swipe, and a wallop three. A charge doubles the damage that you deal and take. A parry turns a wallop into a swipe, and a swipe into a feint. Once in a fight you may throw your last word, which gets no answer.',
  ],
  keys: [
    [['n', 'ArrowUp'], 'North'],
    [['e', 'ArrowRight'], 'East'],
    [['s', 'ArrowDown'], 'South'],
    [['w', 'ArrowLeft'], 'West'],
    [['o'], 'Try to open a chest'],
    [['l'], 'Laugh'],
    [['i'], 'Insult'],
    [['f'], 'Fight a round'],
    [['a'], 'Abandon a challenge, or answer a puzzle'],
    [['t'], 'Eat a trifle'],
    [['c'], 'Charge, on an expedition'],
    [['p'], 'Parry'],
    [['h'], 'Have the last word'],
    [['b'], 'Bash a chest open'],
    [['r'], 'Rest'],
    [['1', '2'], 'Choose a word, or by its letter'],
    [['m'], 'Go to the map: Shift and the arrows read it, and Enter walks'],
  ],
};
