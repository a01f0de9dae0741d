import { say, type Line } from '../../../game/story';
import type { Happening, RuleSet, TrollSetup } from './position';

const RISKS: Record<RuleSet, string> = {
  practice:
    'This is practice: each attack does 1 to 5 damage, risks nothing, and the fight lasts until you stop.',
  safe: 'Each attack does 1 to 5 damage, and risks nothing: this troll is too slow to hit back.',
  deadly:
    'Each attack does up to 5 damage, but one in six misses, and the troll needs only one miss to kill you.',
};

function describeHit(damage: number, wasDown: boolean): string {
  if (wasDown) return 'The troll is already down. You hit it anyway';
  if (damage === 1) return 'You nick a knuckle the size of a turnip';
  if (damage === 2) return 'Your blade skids along its ribs';
  if (damage === 3) return 'You duck under its arm and cut deep';
  if (damage === 4) return 'You put both shoulders into it, and the troll bellows';
  return 'The blow of your life lands square, and dust falls from the roof';
}

export function narrate(happening: Happening, { options }: TrollSetup): Line[] {
  switch (happening.type) {
    case 'opened':
      return [
        say(
          'Your quest leads through a dark cave. Halfway along, a boulder stands up, picks up a battle-axe, and turns out to be a large troll.',
          'scene',
        ),
        say(`${RISKS[options.rules]} Run, and you keep your life but forfeit the mission.`),
      ];
    case 'hit':
      return [
        say(
          `${describeHit(happening.damage, happening.wasDown)}: ${happening.damage} damage.`,
          'good',
        ),
      ];
    case 'missed':
      return [say('You miss. The troll swings its battle-axe, and does not.', 'bad')];
    case 'levels':
      return [
        say(`Your health level is ${happening.heroHealth}`, 'status'),
        say(`The troll's health level is ${happening.trollHealth}`, 'status'),
      ];
    case 'won':
      return [say('The troll lies still. You climb over it and go on with your quest.', 'good')];
    case 'fled':
      return [say('You run until there is daylight. You are alive, and the mission is undone.')];
    case 'died':
      return [say('Game over!', 'bad')];
  }
}
