import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  rules: [
    'Bring every boss to 0 HP before your last member falls. Nothing is random: each turn the bosses follow their script, and then each living member takes one action.',
    'An attack does its power minus the receiver’s defense. A heal costs 10 mana, which never returns. To defend is to taunt: the boss turns on the defender, whose defense is all that protects them.',
    'A member’s three powers may total 20. One who has more is punished: no powers, and 1 HP.',
    'The fewest turns to victory score best, and then the most HP left. Short of victory, the lower the boss, the better.',
    'Each boss’s frame shows its script. Some lines run only in certain turns, or at a certain health. Bronze is for a victory, silver for one in par, and gold for par with enough HP left in the party.',
    'New game has the ladder of puzzles and generated raids, and the workshop changes a party. WorldOfTextCraft’s party, boss and script files, and its logs, can be opened or dropped on the window.',
  ],
  keys: [
    [['Enter', 'y'], 'Begin the battle'],
    [['a', 'h', 'd'], 'Choose attack, heal or defend'],
    [['1', '9'], 'Act on the first to the ninth receiver'],
    [['o'], 'List the other side too'],
    [['w'], 'Wait'],
    [['Enter'], 'Repeat this member’s last action'],
    [['r'], 'Repeat the whole turn; one undo takes it back'],
    [['p', 's', 'f'], 'The player script: play or pause, one step, fast'],
    [['l'], 'Battle report'],
  ],
};
