import { phrase, template } from '../../../messages/text';

export const SAY = {
  cave: phrase(
    'Your quest leads through a dark cave. Halfway along, a boulder stands up, picks up a battle-axe, and turns out to be a large troll.',
  ),
  risks: {
    practice: phrase(
      'This is practice: each attack does 1 to 5 damage, risks nothing, and the fight lasts until you stop.',
    ),
    safe: phrase(
      'Each attack does 1 to 5 damage, and risks nothing: this troll is too slow to hit back.',
    ),
    deadly: phrase(
      'Each attack does up to 5 damage, but one in six misses, and the troll needs only one miss to kill you.',
    ),
  },
  mayRun: phrase('Run, and you keep your life but forfeit the mission.'),
  question: phrase('Do you want to attack?'),
  /** By the damage, from 1. */
  blows: [
    phrase('You nick a knuckle the size of a turnip'),
    phrase('Your blade skids along its ribs'),
    phrase('You duck under its arm and cut deep'),
    phrase('You put both shoulders into it, and the troll bellows'),
    phrase('The blow of your life lands square, and dust falls from the roof'),
  ],
  needlessBlow: phrase('The troll is already down. You hit it anyway'),
  hit: template('{blow}: {damage} damage.', { blow: 'You hit', damage: 3 }),
  missed: phrase('You miss. The troll swings its battle-axe, and does not.'),
  heroHealth: template('Your health level is {health}', { health: 10 }),
  trollHealth: template("The troll's health level is {health}", { health: 7 }),
  won: phrase('The troll lies still. You climb over it and go on with your quest.'),
  fled: phrase('You run until there is daylight. You are alive, and the mission is undone.'),
  died: phrase('Game over!'),
};
