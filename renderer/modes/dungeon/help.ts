import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  rules: [
    'The dungeon master describes a room, and you pick a numbered choice. Traps and secrets always have a clue. A few choices are timed: Settings can lengthen the clock, or take it away.',
    'In battle you move first. An attack deals a die plus AP, less the defense of its target. Defense is DP, and defending adds a die to it until your next turn. At 0 HP the game is over.',
    'A monster shows its next move. Defend against a smash, or while its own guard is up. Strike while it waits.',
    'Your best weapon and armour count by themselves. A potion or a firepot takes your turn in battle; between battles, drinking is free. XP brings levels, and levels raise your stats.',
    'You score 1 for each gold piece found, 2 for each XP and 100 for each descent, and a bonus for the ending that you reach.',
    'To play a dungeon of your own, drop its YAML file on this window.',
  ],
  keys: [
    [['1', '2', '3'], 'Pick a choice by its number'],
    [['a'], 'Attack'],
    [['d'], 'Defend'],
    [['Space'], 'Start a clock that is waiting for you'],
  ],
};
