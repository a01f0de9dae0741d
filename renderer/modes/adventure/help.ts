import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  rules: [
    'Uncover the map and reach the goal, which stays shut until you have won enough challenges. Click any room that you know to walk there.',
    'Chests open if you keep trying, and puzzles if you know the answer. Each adds an enhancement to your sword and restores your health.',
    'Laugh at a joker for a hint or a trifle, which heals you. Insult it and it fights, for an enhancement.',
    'In a challenge you hit for your damage plus 0 to 10, and then it hits you. You may abandon any round and go back: the creature recovers, and you do not.',
    'Failing costs your newest enhancement, or the game. You are told which before the first blow, and the map marks deadly challenges with a skull.',
    'A win scores 500, plus 100 a challenge and 50 an enhancement, less 2 a step.',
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
    [['m'], 'Go to the map: Shift and the arrows read it, and Enter walks'],
  ],
};
