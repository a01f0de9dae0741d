import type { ModeHelp } from '../../game/mode-screens';

export const help: ModeHelp = {
  rules: [
    'The dungeon master describes a room, and you pick a numbered choice. Traps and secrets always have a clue. A few choices are timed: Settings can lengthen the clock, or take it away.',
    'In battle you move first. An attack deals a die plus AP, less the defense of its target. Defense is DP, and defending adds a die to it until your next turn. At 0 HP the game is over.',
    'A monster shows its next move. Defend against a smash, or while its own guard is up. Strike while it waits.',
    'Your best weapon and armour count by themselves. A potion or a firepot takes your turn in battle; between battles, drinking is free. XP brings levels, and levels raise your stats.',
    'The Descent is new every time: three floors, each a map that you see ahead. Every choice shows its terms, wounds stay with you, and a level or a hard fight lets you pick one of three. Win a tier to open the next.',
    'There, defending earns focus, and skills spend it. Ward takes damage before your health does. A stunned monster loses its move, and what you sap or strip is gone for the fight. Poison hurts before each of the monster’s moves, and fades by 1. A monster gains AP each time its moves come round, so do not dawdle. You can flee from all but a boss.',
    'You score 1 for each gold piece found, 2 for each XP and 100 for each descent, and a bonus for the ending that you reach.',
    'To play a dungeon of your own, drop its YAML file on this window.',
  ],
  keys: [
    [['1', '2', '3'], 'Pick a choice by its number'],
    [['a'], 'Attack'],
    [['d'], 'Defend'],
    [['s'], 'Use your first skill'],
    [['f'], 'Flee'],
    [['i'], 'Show what your relics do'],
    [['Space'], 'Start a clock that is waiting for you'],
  ],
};
